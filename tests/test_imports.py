"""import-linter holds the order of the layers. This holds the order of the files within them."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_no_module_imports_itself_by_way_of_others():
    """Imports inside a function count, and so do those that are only for types."""
    graph = grimp.build_graph("mathsdice", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert imports["mathsdice.game"]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(f"Each of these imports the next: {', '.join(reversed(error.args[1]))}")
