"""A contract that import-linter's wildcards cannot state, as they match only whole names."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class NoImportsOfTestModules(Contract):
    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        found = [
            f"{importer} -> {module}"
            for module in sorted(graph.modules)
            if module.rpartition(".")[2].startswith("test_")
            for importer in sorted(graph.find_modules_that_directly_import(module))
        ]
        return ContractCheck(kept=not found, metadata={"found": found})

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error("Move what is shared to a module beside the tests, or to testkit:")
        for line in check.metadata["found"]:
            output.print_error(line, bold=False)
