import type { VariableName } from '../../engine/console/variables.ts';
import type { Scenario, ScenarioInput } from '../../sim/scenario/schema.ts';

export interface SettingsProps {
  scenario: Scenario;
  /** Gets the fields to replace. The steps of one drag share a `gesture` name. */
  onEdit: (changes: ScenarioInput, gesture?: string) => void;
  /** What the script does to a variable. */
  scriptNote?: (name: VariableName) => string | undefined;
}
