"""A picture and a sentence for each topic, shared by the tutorial and the rules."""

from gettext import NullTranslations

from minz_game.play.lessons import Topic


def picture_of(topic: Topic) -> str:
    return {
        Topic.WALK: "mark-paw-minz",
        Topic.EAT: "mark-fish",
        Topic.CIRCLE: "mark-bowl",
        Topic.DOG: "face-dog",
        Topic.CHAIR: "icon-safety",
        Topic.SENT_HOME: "cat-minz-startled",
    }[topic]


def caption_of(topic: Topic, words: NullTranslations) -> str:
    return {
        Topic.WALK: words.gettext(
            "Roll the dice. Your cat takes as many steps as the wooden die shows."
        ),
        Topic.EAT: words.gettext("End your move beside the bowl, and your cat eats a fish."),
        Topic.CIRCLE: words.gettext("Roll the circle, and you move the bowl instead of your cat."),
        Topic.DOG: words.gettext(
            "Bello runs as far as the brown die shows, and catches other cats where he stops."
        ),
        Topic.CHAIR: words.gettext("On a chair your cat is safe. Bello cannot climb up."),
        Topic.SENT_HOME: words.gettext(
            "A caught cat goes to the sofa or the armchair. It keeps its fish, and sets off again."
        ),
    }[topic]
