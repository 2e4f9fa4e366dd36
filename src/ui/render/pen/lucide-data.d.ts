import type { IconData } from './icon';

// Each icon's module exports its outline, untyped. All share one declaration file, so adding to one adds to all.
declare module 'lucide-react/icons/cross' {
  export const __iconData: IconData;
}
