"""An order for a shop that prints cards in stock sizes. docs/export.md cites the figures."""

from cardgen.export.shops.files import export_order
from cardgen.export.shops.order import plan_order
from cardgen.export.shops.products import shops

__all__ = ["export_order", "plan_order", "shops"]
