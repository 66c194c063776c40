"""Reading and writing the campaign folder: sheets, plan and journal."""
