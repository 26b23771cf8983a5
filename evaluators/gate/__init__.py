"""The release gate: cases with expected outcomes, and whether a run of them passes."""
