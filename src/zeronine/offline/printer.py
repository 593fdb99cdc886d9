"""The `Printer` port in a browser, which prints the pages itself."""

from collections.abc import Sequence

from zeronine.printables import shop
from zeronine.printables.orders import Order, PrintSettings
from zeronine.printables.problems import Child


class SvgPrinter:
    async def preview(self, order: Order) -> shop.Preview:
        return shop.preview(order)

    async def order(self, order: Order) -> shop.SvgPages:
        return shop.order_svgs(order)

    async def personal(self, children: Sequence[Child], settings: PrintSettings) -> shop.SvgPages:
        return shop.personal_svgs(children, settings)
