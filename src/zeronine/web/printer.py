"""The `Printer` port on a server: PDFs, made by worker processes."""

from collections.abc import Sequence

from zeronine.home.ports import Jobs
from zeronine.printables import pdf, shop
from zeronine.printables.family_sheet import FamilySheet
from zeronine.printables.orders import Order, PrintSettings
from zeronine.printables.problems import Child
from zeronine.web.rates import ConcurrencyLimit


class PdfPrinter:
    def __init__(self, jobs: Jobs, limit: ConcurrencyLimit) -> None:
        self._jobs, self._limit = jobs, limit

    async def preview(self, order: Order) -> shop.Preview:
        with self._limit.admit(None):
            return await self._jobs.run(shop.preview, order)

    async def order(self, order: Order) -> bytes:
        with self._limit.admit(None):
            return (await self._jobs.run(pdf.order_pdf, order)).pdf

    async def personal(self, children: Sequence[Child], settings: PrintSettings) -> bytes:
        with self._limit.admit(None):
            return (await self._jobs.run(pdf.personal_pdf, children, settings)).pdf

    async def family(self, sheets: Sequence[FamilySheet], settings: PrintSettings) -> bytes:
        with self._limit.admit(None):
            return (await self._jobs.run(pdf.family_pdf, sheets, settings)).pdf
