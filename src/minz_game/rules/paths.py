"""The move generator: every way to take exactly so many steps, no square twice."""

from collections.abc import Mapping

from minz_game.rules.squares import Place

Path = tuple[Place, ...]
"""The squares of a move in order, with the one that it starts on."""

PathsByEnd = Mapping[Place, list[Path]]


class Walkways:
    """Where one kind of animal can walk in an empty room."""

    def __init__(self, neighbours: Mapping[Place, tuple[Place, ...]]) -> None:
        self.neighbours = neighbours
        self._known: dict[tuple[Place, int], PathsByEnd] = {}
        self._distances: dict[Place, dict[Place, int]] = {}

    def paths(self, start: Place, steps: int) -> PathsByEnd:
        """Returns all paths of exactly `steps` steps, by their end, in a fixed order."""
        if (start, steps) not in self._known:
            self._known[start, steps] = self._search(start, steps)
        return self._known[start, steps]

    def distances(self, start: Place) -> Mapping[Place, int]:
        if start not in self._distances:
            steps = self._distances[start] = {start: 0}
            queue = [start]
            for place in queue:
                onward = [other for other in self.neighbours[place] if other not in steps]
                steps.update(dict.fromkeys(onward, steps[place] + 1))
                queue += onward
        return self._distances[start]

    def shortest_path(self, start: Place, end: Place, around: Place) -> Path | None:
        """Returns a shortest path that does not cross `around`, or None if there is none."""
        paths: list[Path] = [(start,)]
        seen = {start, around}
        for path in paths:
            if path[-1] == end:
                return path
            onward = [square for square in self.neighbours[path[-1]] if square not in seen]
            seen.update(onward)
            paths += [(*path, square) for square in onward]
        return None

    def forget(self) -> None:
        self._known.clear()
        self._distances.clear()

    def _search(self, start: Place, steps: int) -> PathsByEnd:
        # Breadth-first over paths, not squares: a detour may end on a square that is nearer.
        paths: list[Path] = [(start,)]
        for _ in range(steps):
            paths = [
                (*path, square)
                for path in paths
                for square in self.neighbours[path[-1]]
                if square not in path
            ]
        by_end: dict[Place, list[Path]] = {}
        for path in paths:
            by_end.setdefault(path[-1], []).append(path)
        return by_end
