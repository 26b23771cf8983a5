// The course's variables.

const BLANK = {
  Eval_Pass: false, Eval_Score: 0, Eval_Feedback: "", Eval_Error: "", Eval_Waiting: "",
  Scenario_Pass: false, Scenario_Score: 0, Overall_Pass: false, Overall_Score: 0,
  Scenario_Status: "", Overall_Status: "", Eval_Status: "",
};
const EXPECTED = ["Eval_Pass", "Eval_Score", "Eval_Feedback", "Eval_Status", "Eval_Error"];
const EXPECTED_IF_LINKED = ["Overall_Pass", "Overall_Score"];
const SCORM_12_FEEDBACK = 1500;

const read = (name) => window.GetPlayer?.().GetVar(name) ?? null;

function write(name, value) {
  if (read(name) !== null) window.GetPlayer().SetVar(name, value);
}

const clearVariables = () => Object.entries(BLANK).forEach((pair) => write(...pair));

/** A trigger fires only on a change, and the status may be the same as last time. */
function announce(name, status) {
  write(name, "submitting");
  write(name, status);
}

/** A sentence naming the variables that the course lacks, or "". */
function lacking(names) {
  const missing = names.filter((name) => read(name) === null);
  return missing.length ? say("missing", { names: missing.join(", ") }) : "";
}

// Storyline drops whatever lies between < and >, and shows entities undecoded. The full-width
// brackets look closer than these, but are empty boxes on a computer with no CJK font.
const displayable = (text) => text.replace(/</g, "\u02c2").replace(/>/g, "\u02c3");

// Every variable goes into the resume data, and past 4,096 characters SCORM 1.2 saves none of it.
function fitted(text) {
  if (window.objLMS?.Standard !== "SCORM" || text.length <= SCORM_12_FEEDBACK) return text;
  return `${text.slice(0, SCORM_12_FEEDBACK - 1).replace(/\s+\S*$/, "")}\u2026`;
}

/** The score and verdict of a result, unless it is provisional or scoreless. */
function gradeOf(result) {
  if (!result || result.provisional || typeof result.score !== "number") return null;
  return { score: Math.round(result.score * 100) / 100, passed: result.passed ?? null };
}

function writeGrade(prefix, grade) {
  if (!grade) return;
  if (grade.passed !== null) write(`${prefix}_Pass`, grade.passed);
  write(`${prefix}_Score`, grade.score);
}
