<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minz-game">
    <comment>Saved game of Minz, Maunz und Bello</comment>
    <comment xml:lang="fr">Partie enregistrée de Minz, Maunz und Bello</comment>
    <comment xml:lang="de">Spielstand von Minz, Maunz und Bello</comment>
    <sub-class-of type="application/json"/>
    <icon name="minz-game"/>
    <glob pattern="*.minz"/>
  </mime-type>
</mime-info>
