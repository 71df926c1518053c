"""Questions, feedback, reflection sheets and the workbook. No widgets."""
