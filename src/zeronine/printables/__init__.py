"""Kits and worksheets for paper. ReportLab is loaded only when something is drawn."""
