"""The wiring: everything outside the process that the library talks to."""

from dataclasses import dataclass
from functools import cache

from tucan.chart.dynamo import DynamoChart
from tucan.chart.files import Files
from tucan.chart.interface import Chart
from tucan.events.sockets import Sockets
from tucan.settings import Settings, settings
from tucan.store.records import Store
from tucan.store.table import Table


@dataclass(frozen=True)
class Services:
    settings: Settings

    @property
    def store(self) -> Store:
        return Store(Table(self.settings.state_table))

    @property
    def sockets(self) -> Sockets:
        return Sockets(self.settings.socket_callback)

    def files(self, clinic: str) -> Files:
        return Files(self.settings.documents_bucket, clinic)

    def chart(self, clinic: str) -> Chart:
        return DynamoChart(Table(self.settings.chart_table), self.files(clinic), clinic)


@cache
def services() -> Services:
    return Services(settings())
