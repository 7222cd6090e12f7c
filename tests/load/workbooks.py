"""Small workbooks, from the rows of each tab."""

import io

from odf import opendocument, table, text
from openpyxl import Workbook


def xlsx_bytes(tabs, change=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods_bytes(tabs, repeats=None):
    """`repeats` says how many times each row of a tab is repeated."""
    document = opendocument.OpenDocumentSpreadsheet()
    for title, rows in tabs.items():
        document.spreadsheet.addElement(sheet := table.Table(name=title))
        for row in rows:
            sheet.addElement(line := table.TableRow(numberrowsrepeated=(repeats or {}).get(title, 1)))
            for value in row:
                line.addElement(cell := table.TableCell(valuetype="string"))
                cell.addElement(text.P(text=value))
    document.write(file := io.BytesIO())
    return file.getvalue()
