"""mapproof:stratifiedpoints"""

from __future__ import annotations

from ..geodata.progress import Progress
from ..i18n import tr
from ..reports.phrases import allocation_name
from ..workflows.sampling.drawing import MOST_POINTS
from ..workflows.sampling.sharing import Allocation
from .framework import allocationinputs, common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter
from .framework.inputs import Idle


class StratifiedPoints(Algorithm):
    GROUP = "sampling"

    def displayName(self) -> str:
        return tr("Stratified random points")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Draws a random sample of pixels from each class of a map."),
            tr(
                "Every pixel of a class has the same chance, and none is drawn twice. Each point carries its "
                "stratum and that stratum's area, so the accuracy report needs nothing but this layer."
            ),
            tr(
                "If one class's area is what matters, name that class. The points then go where the map is "
                "most likely wrong about it, and each label is worth about two."
            ),
            tr(
                "Next, fill in “ref_class” with the labelling dock or in the attribute table, and run "
                "“Accuracy report”."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.required(common.class_map()),
            declare.integer(
                "SIZE",
                tr("Number of points"),
                tr(
                    "In all, up to a million. If not set, 500, or as many as it takes to give each class its "
                    "minimum."
                ),
                least=1,
                most=MOST_POINTS,
            ),
            allocationinputs.target_class(
                tr(
                    "Its code or name. Classes are split by distance to its edge, and the points are shared "
                    "for the most precise estimate of its area."
                )
            ),
            *common.class_table(
                "ALLOCATION_TABLE",
                tr("Allocation table"),
                tr(
                    "A table with the columns “class” and “points”, as “Sample size” makes. If given, it is "
                    "used."
                ),
                tr("points field"),
            ),
            declare.source(
                "EXISTING",
                tr("Sample to top up"),
                tr(
                    "An earlier stratified sample of this map. Its points and labels are kept, and count "
                    "toward the number."
                ),
            ),
            common.area_of_interest(),
            common.seed(),
            *allocationinputs.focus_parameters(),
            *declare.advanced(
                declare.choice(
                    "ALLOCATION",
                    tr("Allocation"),
                    tr(
                        "How the points are shared among the classes. The default gives rare classes enough "
                        "to be judged."
                    ),
                    [allocation_name(rule.name.lower()) for rule in Allocation],
                    Allocation.MINIMUM,
                ),
                allocationinputs.minimum_parameter(),
                common.exclusions(),
                declare.real(
                    "MIN_DISTANCE",
                    tr("Minimum distance between points (m)"),
                    tr(
                        "Not needed for valid estimates. Points are drawn from a lattice that wide, so a "
                        "small class may get few."
                    ),
                    0.0,
                    0.0,
                ),
                *allocationinputs.accuracy_table_parameters(),
            ),
            *common.map_options(),
            common.sample_output(tr("Sample")),
        ]

    def numbers(self) -> dict[str, str]:
        return {"SIZE": tr("Points"), **common.seed_output()}

    def idle(self, inputs: Inputs) -> list[Idle]:
        rule = Allocation(inputs.integer("ALLOCATION"))
        has_table = inputs.is_set("ALLOCATION_TABLE")
        return [
            Idle("MINIMUM ACCURACY_TABLE", "ALLOCATION_TABLE", has_table),
            Idle("ALLOCATION", "ALLOCATION_TABLE", has_table and rule != Allocation.TABLE),
            Idle(
                "ALLOCATION ACCURACY_TABLE", "TARGET_CLASS", inputs.is_set("TARGET_CLASS") and not has_table
            ),
            Idle("MINIMUM", "ALLOCATION", rule in (Allocation.PROPORTIONAL, Allocation.EQUAL)),
            Idle("ACCURACY_TABLE", "ALLOCATION", rule != Allocation.NEYMAN),
        ]

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        from ..workflows.sampling.stratified import StratifiedRequest, draw_by_class

        start = progress.part(0, 0)
        request = StratifiedRequest(
            seed=inputs.seed(progress),
            map=inputs.class_map("MAP", progress),
            size=inputs.optional_integer("SIZE"),
            rule=Allocation(inputs.integer("ALLOCATION")),
            minimum=inputs.optional_integer("MINIMUM"),
            allocation_table=inputs.optional_table("ALLOCATION_TABLE", start),
            accuracy_table=inputs.optional_table("ACCURACY_TABLE", start),
            spacing=inputs.real("MIN_DISTANCE"),
            focus=allocationinputs.read_focus(inputs, progress),
        )
        sample = outputs.checked(draw_by_class(request, progress.part(0, 0.9)))
        outputs.layer("OUTPUT", sample.layer, progress.part(0.9, 1))
        return {"SIZE": len(sample), "SEED": sample.seed}
