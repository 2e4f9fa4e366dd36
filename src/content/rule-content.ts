import * as z from 'zod/mini';
import { ruleChangeWords } from '../sims/voyage/rule-changes';
import { namedRuleChangeSchema } from '../sims/voyage/schema';
import ruleChanges from './base/rule-changes.json';

const described = (written: unknown) =>
  z
    .array(namedRuleChangeSchema)
    .parse(written)
    .map((rule) => ({ ...rule, description: ruleChangeWords(rule) }));

/** From rank 1. A rank has its own rule, and those of all the ranks below it. */
export const RANKS = described(ruleChanges.ranks);
/** The daily voyage has two of these. */
export const DAILY_RULES = described(ruleChanges.daily);
