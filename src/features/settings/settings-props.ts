import type { VariableName } from '../../engine/console/variables.ts';
import type { Scenario, ScenarioInput } from '../../sim/scenario/schema.ts';

export interface SettingsProps {
  scenario: Scenario;
  /** Gets the fields to replace. The steps of one drag share a `gesture` name. */
  onEdit: (changes: ScenarioInput, gesture?: string) => void;
  /** The scenario is that of another client, which has no say in what is the server's. */
  isClientOnly?: boolean;
  /** What the script does to a variable. */
  scriptNote?: (name: VariableName) => string | undefined;
}
