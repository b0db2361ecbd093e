"""The words of the rule book. What the printed rules leave open stands apart, as our ruling."""

from typing import NamedTuple

from minz_game.play.teaching.topics import Topic
from minz_game.words.catalogue import translatable as _
from minz_game.words.narration.line import Line


class RulePage(NamedTuple):
    """The words of one page, and the small picture beside its rule."""

    picture: str
    rule: Line
    """It stands in large letters, and is read aloud."""
    small_print: str
    ruling: str = ""


MORE_CATS_MORE_FISH = Line("The more cats play, the more fish go into the bowl.")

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
        _("Everyone rolls the brown die. If the highest rolls tie, those players roll again."),
    ),
    Topic.FOOD: RulePage(
        "fish",
        MORE_CATS_MORE_FISH,
        _("The printed game has pieces of food. We draw them as fish."),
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
    Topic.DINING_TABLE: RulePage(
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
        _("A corner does not count. A cat may eat from a chair."),
        _(
            "Passing the bowl, sitting still or having it put beside you gives no fish. Going "
            "round to another side does. No cat eats from the armchair."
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
        _(
            "For a cat, a chair is a square like any other. The armchair is like a chair. Bello "
            "cannot get onto the sofa either."
        ),
    ),
    Topic.CAUGHT: RulePage(
        "cat-maunz-startled",
        Line("A caught cat goes to the sofa or the armchair. It keeps its fish."),
        _("Whoever moved Bello chooses where each caught cat goes."),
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
    Topic.TEAM: RulePage(
        "icon-level-friend",
        Line("The cats are one team. They win, unless Bello gets more fish."),
        _(
            "One to five play, and the first cat begins. The cats start on the sofa, and Bello on "
            "his rug. The game ends as soon as the bowl is empty. A tie goes to the cats."
        ),
    ),
    Topic.TEAM_FOOD: RulePage(
        "fish", MORE_CATS_MORE_FISH, _("Every fish that a cat eats counts for the whole team.")
    ),
    Topic.CHASE: RulePage(
        "face-dog",
        Line("Bello runs by himself. He chases the cat that has just played."),
        _(
            "He runs as far as the brown die shows, even after a circle or if the cat was shut "
            "in. If he cannot catch it, he stops on the free square nearest to it. If several "
            "are as near, he takes the topmost, then the leftmost."
        ),
    ),
    Topic.DANGER: RulePage(
        "mark-danger",
        Line("Look at both dice before you move. Where would Bello catch you?"),
        _(
            "He catches your cat if his steps can end exactly on its square. He runs past the "
            "other cats. Red signs show a small child which squares to avoid."
        ),
    ),
    Topic.FRIENDS: RulePage(
        "icon-safety",
        Line("Two cats on one square are safe from Bello."),
        _("He only catches a cat that is alone. Chairs, the armchair and the sofa are safe too."),
    ),
    Topic.SNACK: RulePage(
        "cat-minz-startled",
        Line("A caught cat goes to the sofa, and Bello takes a fish from the bowl."),
        _(
            "The cat keeps what it ate. Bello carries his fish to his rug. If a cat is on the "
            "rug, he eats where he is."
        ),
    ),
    Topic.TEMPERS: RulePage(
        "temper-playful",
        Line("Bello can be sleepy, playful or hungry."),
        _(
            "You choose before each game. After two wins in a row we suggest a livelier Bello, "
            "and after two losses a gentler one."
        ),
    ),
    Topic.PUZZLE: RulePage(
        "stone-next",
        Line("In a puzzle, you see all the rolls in advance. Eat every fish!"),
        _(
            "The rolls are used in order, and the rules are those of Together. If a cat is caught "
            "or the rolls run out, you try again. No house rule applies."
        ),
    ),
}
