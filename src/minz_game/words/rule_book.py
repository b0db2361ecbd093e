"""The words of the rule book. What the printed rules leave open stands apart, as our ruling."""

from typing import NamedTuple

from minz_game.play.teaching.examples import Topic
from minz_game.words.catalogue import translatable as _
from minz_game.words.narration.line import Line


class RulePage(NamedTuple):
    picture: str
    rule: Line
    """In large letters, and read aloud."""
    small_print: str
    ruling: str = ""


PAGES = {
    Topic.GOAL: RulePage(
        "crown",
        Line("Race to the bowl! Whoever has eaten most when it is empty wins."),
        _("Two to five play, each with a cat. Everyone in turn uses Bello to chase the others."),
        _(
            "The game ends with the last fish, and Bello does not move again. Players who tie "
            "for the most win together."
        ),
    ),
    Topic.SETTING_UP: RulePage(
        "face-minz",
        Line("The cats start on the sofa, and Bello on the rug. The highest roll goes first."),
        _("The bowl starts in the middle of the row opposite the sofa. Play goes in seat order."),
        _("Everyone rolls the brown die. Those who tie for the highest roll again."),
    ),
    Topic.FOOD: RulePage(
        "fish",
        Line("The more cats play, the more fish go into the bowl."),
        _(
            "The bowl holds 11 pieces of food for two players, 16 for three, 21 for four and 26 "
            "for five. We draw them as fish."
        ),
    ),
    Topic.WALK: RulePage(
        "mark-paw-minz",
        Line("Roll both dice. Your cat takes as many steps as the wooden die shows."),
        _(
            "No move may be left out. Use every step. Never go diagonally, and never onto the "
            "same square twice."
        ),
        _("The square that a move starts on counts as visited."),
    ),
    Topic.TABLE: RulePage(
        "table-1x1",
        Line("The table is in the way. Everyone has to go round it."),
        _(
            "A cat may neither stop on Bello nor cross him. Cats may pass each other and share "
            "a square."
        ),
        _("The bowl is in the way too, for the cats and for Bello."),
    ),
    Topic.SOFA: RulePage(
        "sofa-single",
        Line("Nobody walks onto the sofa. Cats only start there, or are sent there."),
        _("The only way off the sofa or the armchair is over its mat."),
        _("Stepping down onto the mat counts as one step."),
    ),
    Topic.EAT: RulePage(
        "mark-fish",
        Line("End your move beside the bowl, and your cat eats a fish."),
        _("A corner does not count. A cat may eat from a chair, but never from the armchair."),
        _(
            "Passing by, sitting there or having the bowl put beside it feeds no cat. Walking "
            "to another side of the bowl does."
        ),
    ),
    Topic.CIRCLE: RulePage(
        "mark-bowl",
        Line("Roll the circle, and you move the bowl instead of your cat."),
        _("The bowl goes on the floor, but not on the rug or the two mats."),
        _("It must go to another square, with no animal on it."),
    ),
    Topic.DOG: RulePage(
        "face-dog",
        Line("Then Bello runs as far as the brown die shows."),
        _("He takes his steps as a cat does, and catches every cat on the square where he stops."),
        _("He leaps over cats on the way without catching them. He may not stop on your own cat."),
    ),
    Topic.CHAIR: RulePage(
        "chair",
        Line("On a chair your cat is safe. Bello can neither climb onto a chair nor cross it."),
        _("For a cat, a chair is a square like any other. Bello cannot get onto the sofa either."),
        _("The armchair counts as a chair."),
    ),
    Topic.CAUGHT: RulePage(
        "cat-maunz-startled",
        Line("A caught cat goes to the sofa or the armchair. It keeps its fish."),
        _("Whoever moved Bello chooses, for each cat that he caught."),
    ),
    Topic.SHUT_IN: RulePage(
        "mark-shut-in",
        Line("An animal that cannot take all its steps stays put, and the turn ends."),
        _(
            "If your cat is shut in, you do not move Bello either. If Bello is shut in, your "
            "cat's move stands."
        ),
        _("Bello is also shut in if he could only stop on your own cat."),
    ),
    Topic.ROOM: RulePage(
        "icon-rooms",
        Line("This living room is how we imagine it. You can build your own!"),
        _(
            "The printed rules name the furniture but give no plan, so the living room is our "
            "reconstruction. If your board differs, change the room to match it."
        ),
    ),
}
