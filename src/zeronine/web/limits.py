"""How much one seat, device or address may ask of a server.

A whole school shares one address, so the tight limits are on seats and devices, and those on an
address sit well above what 2,000 pupils bring. Each server counts for itself.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from zeronine.core.phrase import say
from zeronine.home.errors import TooManyError
from zeronine.home.visitor import Cost
from zeronine.web.rates import ConcurrencyLimit, Rate

_SLOW_DOWN = say("That is too fast. Wait a moment, then try again.")


class Limits:
    def __init__(self, now: Callable[[], float]) -> None:
        self.commands_of_seat = Rate(1000, 50, now)
        self.tables_of_device = Rate(60, 1, now)
        self.tables_of_address = Rate(10_000, 100, now)
        self.coaching_of_device = Rate(300, 10, now)
        self.coaching_of_address = Rate(10_000, 500, now)
        self.reviews_of_device = Rate(20, 0.5, now)
        self.reviews_of_address = Rate(2_000, 10, now)
        self.previews_of_device = Rate(60, 1, now)
        self.previews_of_address = Rate(2_000, 5, now)
        self.pdfs_of_device = Rate(20, 0.2, now)
        self.pdfs_of_address = Rate(300, 1, now)
        self.guesses_of_device = Rate(10, 0.2, now)
        self.guesses_of_address = Rate(500, 1, now)
        self.guess_delay = 3.0
        self.slowed_guesses = ConcurrencyLimit(
            40, say("Too many codes are being tried here. Try again, or scan the QR code.")
        )
        self.connections_of_seat = ConcurrencyLimit(
            16, say("This game is open in too many tabs. Close one of them.")
        )
        busy = say("The site is very busy. Try again soon.")
        self.connections_of_address = ConcurrencyLimit(10_000, busy)
        self.experiments = ConcurrencyLimit(1, busy)  # Each keeps a worker for seconds.
        self.connections = ConcurrencyLimit(20_000, busy)
        self.print_jobs = ConcurrencyLimit(40, busy)
        self.demos = ConcurrencyLimit(4, busy)
        self.passwords_of_account = Rate(10, 1 / 30, now)
        self.passwords_of_device = Rate(10, 1 / 30, now)
        self.passwords_of_address = Rate(100, 0.2, now)
        self.slowed_passwords = ConcurrencyLimit(4, busy)
        self.password_checks = ConcurrencyLimit(60, busy)
        self.sign_ups_of_address = Rate(100, 1 / 60, now)
        self.class_lists_of_teacher = Rate(60, 0.5, now)
        self.exports_of_teacher = Rate(60, 0.1, now)
        self.saved_files_of_device = Rate(20, 0.1, now)
        self.saved_files_of_address = Rate(2_000, 2, now)
        self.opened_files_of_device = Rate(60, 0.2, now)  # A big file counts once for each MB.
        self.opened_files_of_address = Rate(300, 0.5, now)
        self.wrong_cards_of_device = Rate(10, 0.2, now)
        self.wrong_cards_of_address = Rate(500, 1, now)

    def count_command(self, table_id: str, holder: str) -> None:
        if not self.commands_of_seat.take((table_id, holder)):
            raise TooManyError(_SLOW_DOWN)

    def count_table(self, request: HTTPConnection, device: str | None = None) -> None:
        if device and not self.tables_of_device.take(device):
            raise TooManyError(_SLOW_DOWN)
        if not self.tables_of_address.take(address_of(request)):
            raise TooManyError(say("Too many games are being started here. Try again soon."))

    def spend(self, request: HTTPConnection, device: str, cost: Cost) -> None:
        if cost == "table":
            self.count_table(request, device)
            return
        rates = {
            "coaching": (self.coaching_of_device, self.coaching_of_address),
            "review": (self.reviews_of_device, self.reviews_of_address),
            "preview": (self.previews_of_device, self.previews_of_address),
            "pdf": (self.pdfs_of_device, self.pdfs_of_address),
            "saved-file": (self.saved_files_of_device, self.saved_files_of_address),
            "opened-file": (self.opened_files_of_device, self.opened_files_of_address),
        }
        _count(request, device, *rates[cost])

    @contextmanager
    def connection(self, request: HTTPConnection) -> Iterator[None]:
        """A socket or a long poll."""
        with self.connections.admit(None), self.connections_of_address.admit(address_of(request)):
            yield

    async def before_guess(self, request: HTTPConnection, device: str) -> None:
        """A guesser can shed its cookie, so its address is slowed too, but never shut out.

        Right codes wait as long as wrong ones, or not waiting would give the answer away.
        """
        if self.guesses_of_device.is_spent(device):
            raise TooManyError(say("That is a lot of tries. Check the code, and wait a moment."))
        if self.guesses_of_address.is_spent(address_of(request)):
            with self.slowed_guesses.admit(address_of(request)):
                await asyncio.sleep(self.guess_delay)

    def count_wrong_guess(self, request: HTTPConnection, device: str) -> None:
        self.guesses_of_device.take(device)
        self.guesses_of_address.take(address_of(request))

    async def before_password(
        self, request: HTTPConnection, device: str, account: str | None
    ) -> None:
        """Each try counts as wrong until it proves right, so sending many at once gains nothing.

        `account` is `None` for a browser that has signed in to it before. Only that browser's own
        tries count against it, so nobody else's guessing can lock a teacher out of her laptop.
        """
        account_is_spent = account is not None and self.passwords_of_account.is_spent(account)
        if account_is_spent or not self.passwords_of_device.take(device):
            wait = say("There have been too many wrong passwords. Try again in 30 seconds.")
            raise TooManyError(wait, 30)
        if account is not None:
            self.passwords_of_account.take(account)
            if self.passwords_of_address.is_spent(address_of(request)):
                with self.slowed_passwords.admit(address_of(request)):
                    await asyncio.sleep(self.guess_delay)
            self.passwords_of_address.take(address_of(request))

    def count_right_password(
        self, request: HTTPConnection, device: str, account: str | None
    ) -> None:
        self.passwords_of_device.give_back(device)
        if account is not None:
            self.passwords_of_account.give_back(account)
            self.passwords_of_address.give_back(address_of(request))

    def count_sign_up(self, request: HTTPConnection) -> None:
        if not self.sign_ups_of_address.take(address_of(request)):
            raise TooManyError(say("Too many accounts are being made here. Try again in a minute."))

    def count_class_list(self, teacher_id: str) -> None:
        if not self.class_lists_of_teacher.take(teacher_id):
            raise TooManyError(_SLOW_DOWN)

    def count_export(self, teacher_id: str) -> None:
        if not self.exports_of_teacher.take(teacher_id):
            raise TooManyError(_SLOW_DOWN)

    def count_wrong_card(self, request: HTTPConnection, device: str) -> None:
        """A card's token is too long to guess, so right ones are never held up."""
        _count(request, device, self.wrong_cards_of_device, self.wrong_cards_of_address)

    async def forget_rested(self) -> None:
        for limit in vars(self).values():
            if isinstance(limit, Rate):
                limit.forget_rested()


def _count(request: HTTPConnection, device: str, of_device: Rate, of_address: Rate) -> None:
    if not (of_device.take(device) and of_address.take(address_of(request))):
        raise TooManyError(_SLOW_DOWN)


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""
