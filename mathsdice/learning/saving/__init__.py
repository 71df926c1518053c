"""How a workbook is written down, merged with other copies, stored and handed in."""
