export const opponents = {
  says: '„{{line}}“',
  scouting: 'Spielbeobachtung',
  unscouted: 'Spiel einmal gegen {{name}}, dann kennt dein Scout eine Schwäche.',
  windup: {
    table: 'Die rosa Spieldecke',
    before: 'Huiii! Jemand hat mich aufgezogen! Welches Tor ist meins?',
    won: 'Gewonnen? Gewonnen! Was hab ich gedrückt?',
    drawn: 'Beide gleich viel! Noch mal, noch mal!',
    lost: 'Das war lu-u-u-stig … dreht mal jemand an meinem Schlüssel?',
    weakness:
      'Die Feder läuft ab. Warte vor dem Schuss fünf Sekunden: Die Mauer wird vergessen, und der Torwart rollt an einen Pfosten.',
  },
  rusty: {
    table: 'Der Schrottplatz',
    before: 'Quietsch. Zu meiner Zeit hatte der Ball noch mehr Ecken.',
    won: 'Von wegen altes Eisen. Klonk!',
    drawn: 'Unentschieden. Nichts abgefallen, ich bin zufrieden.',
    lost: 'Ich habe nur meine Scharniere ausgeruht.',
    weakness:
      'Nickt leicht ein. Ziel eine Sekunde lang vom Tor weg: Die Mauer verschwindet, und der Torwart geht zur Seite. Dann dreh dich um und schieß.',
  },
  cannon: {
    table: 'Der Schießstand',
    before: 'Taktik? Meine Taktik heißt BUMM.',
    won: 'BUMM! Und im Zweifel noch mehr BUMM!',
    drawn: 'Remis? Wer hat mein Pulver nass gemacht?',
    lost: 'Pfffft. Ein Blindgänger.',
    weakness: 'Bekommt den Ball nicht hoch. Leg deine Mauer jedes Mal hin, dann kommt kaum ein Schuss vorbei.',
  },
  beginner: {
    table: 'Der Übungsplatz',
    before: 'Hallo! Ich habe die ganze Anleitung gelesen. Zweimal!',
    won: 'Blip! Das stand auf Seite neun!',
    drawn: 'Die Anleitung nennt das „Unentschieden“. Wie aufregend!',
    lost: 'Oh. Das stand nicht in der Anleitung.',
    weakness:
      'Schießt nie mit Effet und verliert bei vier von zehn Vorlagen die Farbe. Hab Geduld: Der Ball kommt zurück.',
  },
  padlock: {
    table: 'Der Tresorraum',
    before: 'Dieses Tor ist abgeschlossen, und den Schlüssel habe ich verschluckt.',
    won: 'Zutritt verweigert. Schönen Tag noch.',
    drawn: 'Nichts gestohlen. Das genügt.',
    lost: 'Wer hat dir die Kombination verraten?',
    weakness:
      'Der Torwart folgt deinem Ziel. Ziel drei Sekunden lang in eine Ecke, bis er dort steht, und schieß dann schnell in die andere.',
  },
  catapult: {
    table: 'Das Hafenbecken',
    before: 'Warum mittendurch, wenn es auch drüber geht? Schnipp, schnapp.',
    won: 'Was hochfliegt, kommt auch runter. In dein Netz.',
    drawn: 'Mal Ebbe, mal Flut. Das gleicht sich aus.',
    lost: 'Ich ärgere mich nicht. Ich bin immer so rot.',
    weakness:
      'Misst jeden Schuss an einer Mauer nah am Ball. Stell deine weit zurück an den Strafraum, dann geht vieles daneben.',
  },
  club: {
    table: 'Die Frühstückstheke',
    before: 'Komm rein, setz dich! Ich wärme mich gerade auf.',
    won: 'Pling! Du bist geröstet.',
    drawn: 'Von beiden Seiten gleich braun.',
    lost: 'Schon wieder auf die Butterseite gefallen.',
    weakness: 'Hat keine ruhige Hand und schießt von weitem oft vorbei. Verlier den Ball nur nicht vor deinem Tor.',
  },
  corkscrew: {
    table: 'Der Weinkeller',
    before: 'Gerade Linien sind ja so schrecklich langweilig, Schätzchen.',
    won: 'Ein feiner Jahrgang, mit Dreh im Abgang.',
    drawn: 'Immer im Kreis, und wieder am Anfang.',
    lost: 'Verkorkst! Alles dreht sich.',
    weakness:
      'Wird schnell schwindlig. Schwenk dein Ziel viermal von Ecke zu Ecke: Der Torwart taumelt an den kurzen Pfosten, und die lange Ecke ist frei.',
  },
  league: {
    table: 'Das Kraftwerk',
    before: 'Mir ist ein Licht aufgegangen. Es hat mit deiner Niederlage zu tun.',
    won: 'Glänzend, wenn ich das selbst sagen darf.',
    drawn: 'Plus und Minus. Der Stromkreis ist geschlossen.',
    lost: 'Mir ist wohl eine Sicherung durchgebrannt.',
    weakness:
      'Der Torwart braucht eine Fünftelsekunde. Spiel den Ball bis in den Strafraum, wo keine Mauer erlaubt ist.',
  },
  clockwork: {
    table: 'Der Uhrturm',
    before: 'Du kommst vier Sekunden zu spät. Fangen wir an?',
    won: 'Pünktlich nach Plan.',
    drawn: 'Die Zeit ist um, und nichts ist entschieden. Wie unordentlich.',
    lost: 'Alarmierend. Ich gehe wohl nach.',
    weakness: 'Braucht völlige Ruhe. Schieb deinen Torwart bis zum Schuss hin und her, dann zittert die Hand.',
  },
  champion: {
    table: 'Der Thronsaal',
    before: 'Du darfst näher treten. Vorsicht mit dem Chrom.',
    won: 'Die Krone bleibt. Sie ist festgeschraubt.',
    drawn: 'Wir sind nicht erfreut, aber auch nicht besiegt.',
    lost: 'Ein Kratzer! In meinem Lack!',
    weakness:
      'Verlässt sich aufs Gedächtnis. Nach drei gleichen Schüssen von einer Stelle wird ein vierter erwartet: Spiel einen anderen.',
  },
  mainframe: {
    table: 'Das Raster',
    before: 'Ich habe dieses Spiel neun Millionen Mal gespielt. Zweimal hast du gewonnen.',
    won: 'Ergebnis wie berechnet. Danke für deine Daten.',
    drawn: 'Rundungsfehler erkannt.',
    lost: 'Nicht berechenbar. Nicht berechenbar. Gut gespielt.',
    weakness:
      'Berechnet jeden Schuss für jeden Fuß. Wechsle vor dem Schuss viermal den Fuß: Der Rechner läuft heiß, die Abwehr fällt aus, und die nächsten Schüsse misslingen.',
  },
};
