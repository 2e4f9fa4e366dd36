export interface TreeNodeView {
  id: string;
  onward: string[];
  standing: 'passed' | 'here' | 'ahead' | 'closed';
  /** The names of the quests that wait in this sector. */
  quests: string[];
}
