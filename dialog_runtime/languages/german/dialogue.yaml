# What the bot says and recognises by itself in German. docs/languages.md explains the keys.

phrases:
  fallback: Das habe ich leider nicht verstanden. Können Sie es anders sagen?
  not_wired: Dabei kann ich leider noch nicht helfen.
  error: Bei mir ist leider etwas schiefgegangen. Bitte versuchen Sie es noch einmal.
  unknown: Leider ist etwas schiefgegangen, und ich weiß nicht, ob es geklappt hat. Sie können es gefahrlos noch einmal
    versuchen.
  missing: Diese Information habe ich leider nicht.
  ask: Was soll ich für {slot} eintragen?
  empty: Ich habe leider nichts Passendes gefunden.
  no_more: Mehr habe ich nicht gefunden.
  too_many: Es gibt noch mehr, aber ich kann nicht alles aufzählen. Können Sie die Suche eingrenzen?
  no_search: Wonach soll ich suchen?
  be_definite: Dafür brauche ich leider eine genaue Angabe.
  noted: In Ordnung.
  changed: Ich habe {slot} auf {value} geändert.
  yes_or_no: Bitte antworten Sie mit Ja oder Nein.
  declined: In Ordnung, dann nicht.
  cancelled: In Ordnung, ich breche das ab.
  left_alone: In Ordnung, ich lasse alles, wie es ist.
  nothing_to_cancel: Es läuft gerade nichts, was ich abbrechen könnte.
  started_over: In Ordnung, fangen wir von vorn an.
  not_an_answer: Das habe ich leider nicht verstanden.
  gave_up: Ich komme leider nicht weiter, lassen wir das also vorerst.
  found: Ich habe {row} gefunden.
  done: Das ist erledigt.
  resuming: Nun zurück zu Ihrem anderen Anliegen.
  dropped: Ihr früheres Anliegen habe ich nicht ausgeführt.
  withdrawn: In Ordnung, nicht {value}.
  rest_dropped: In Ordnung. Was ich schon erledigt habe, bleibt bestehen.
  unknown_stands: In Ordnung, ich versuche es nicht noch einmal. Ob der erste Versuch geklappt hat, weiß ich nicht.
  too_many_requests: Das ist mehr, als ich mir merken kann. Bitte fragen Sie noch einmal nach dem, was ich auslasse.
  missed_request: Bei einem Teil davon kann ich leider nicht helfen.
  did_you_mean: Meinen Sie {options}?
  which: "Was davon: {options}?"
  either: "{first} oder {last}"
  for_line: "Für {item}:"
  whole_count: Die Anzahl muss leider eine ganze Zahl sein.
  invalid: Das kann ich leider nicht verwenden.
  too_many_tries: Das waren leider zu viele Versuche, daher kann ich hier nicht weitermachen.
  no_way_back: Es gibt keine frühere Frage, zu der ich zurückgehen könnte.
  stands: Das kann ich hier leider weder ändern noch stornieren, es bleibt also bestehen.
  nothing_finished: In diesem Gespräch gibt es leider nichts, was ich ändern oder stornieren könnte.
  what_to_change: Was möchten Sie ändern?
  skip: Überspringen
  yes: Ja
  no: Nein
date_format: "{weekday}, {day}. {month_name}"
date_format_with_year: "{weekday}, {day}. {month_name} {year}"

# Whole messages
please: bitte, danke, danke schön, vielen Dank
polite: Entschuldigung, sorry, ach, also, dann, doch, lieber, einfach, können Sie, kannst du, können wir, ich möchte
yes: ja, jawohl, jep, ok, okay, gern, gerne, sehr gern, sehr gerne, genau, richtig, korrekt, stimmt, das stimmt,
  einverstanden, in Ordnung, das passt, natürlich, klar, perfekt, bestätigen
no: nein, nee, nö, lieber nicht, doch nicht, eher nicht, natürlich nicht, auf keinen Fall, jetzt nicht, keine, keins
cancel: abbrechen, abbruch, das abbrechen, brich ab, brich das ab, brechen Sie ab, stopp, stop, aufhören, vergiss es,
  vergessen Sie es, lass es, lassen Sie es, lassen wir das, stornieren, hat sich erledigt
back: zurück, geh zurück, zurückgehen, einen Schritt zurück, ein Schritt zurück, vorherige Frage, rückgängig
skip: überspringen, das überspringen, überspring das, auslassen, nächste Frage, keine Angabe, leer lassen
start_over: von vorn, von vorne, von vorn anfangen, von vorne anfangen, noch mal von vorn, noch mal von vorne,
  nochmal von vorn, nochmal von vorne, neu anfangen, neu starten, Neustart
repeat: wiederholen, das wiederholen, wiederhole das, wiederholen Sie das, noch mal, nochmal, noch einmal, wie bitte, was
indifference: nichts, nichts Besonderes, nichts weiter, sonst nichts, egal, ist egal, mir egal, ist mir egal

# Requests
another: ein anderes $, einen anderen $, eine andere $, etwas anderes $, was anderes $, andere Option*,
  andere* Vorschl*, nächste* Vorschl*, woanders, was gibt es noch, ^ das nächste $, ^ nächstes $, ^ nächster $
forbidding: ich möchte ... nicht, ich will ... nicht, ich möchte kein*, ich will kein*, ich brauche kein*
not: nicht, nichts
not_after: nicht, nichts
commands: buchen, buche, reservieren, reserviere, stornieren, storniere, ändern, ändere, senden, sende, schicken, löschen,
  lösche, kaufen, bestellen, bestelle, bezahlen, überweisen, überweise, kündigen, sperren, verlängern
before_deed: mehr
verb_endings: en, e, t, st, ung
condition: aber, außer, sondern, jedoch, allerdings, obwohl, wenn, falls, sofern, solange, zuerst, erst, vorher, bevor,
  warte, warten Sie, Moment, eigentlich, stattdessen
objection: nein, nee, nicht, kein*, falsch*, Fehler, änder*, andere*, anders
inquiry: wo, wann, warum, wieso, wer, welche*, wie viel*, wie lange, wie lautet, wie ist, wie teuer, wie komme,
  was ist, was kostet, gibt es, haben Sie, hat, ist das, ist es
conjunction: und, sowie, plus, außerdem, danach
also: auch, außerdem, zusätzlich, noch etwas, noch was, noch eine Frage, übrigens, ach und
self_correction: nein, Entschuldigung, sorry, äh, ich meine, ich meinte, sondern, lieber, doch, besser, Moment
both: beide, beides, beiden, alle
instead: stattdessen, statt, anstatt, lieber, vergiss es, vergessen Sie es

# Finished tasks
correction: doch, lieber, eigentlich, stattdessen, statt, ich meinte, mach daraus, machen Sie daraus
amending: änder*, verschieb*, umbuch*, verleg*, aktualisier*, wechsel*
undoing: storn*, absag*, abbestell*, rückgängig, widerruf*, lösch*, annullier*
repetition: noch ein*, nochmal, noch mal, weitere*, zweite*, andere*, erneut, auch
one_more: auch, noch ein, noch eine, noch einen, weitere*, zusätzlich

# Lists and orders
articles: ein, eine, einen, einmal, der, die, das, den
addition: hinzu*, dazu, auch, noch, außerdem, zusätzlich, plus, ^ und
replacement: nur, lieber, doch, stattdessen, ich meinte
swap: tausch* ... gegen, ersetz* ... durch, änder* ... zu, änder* ... in, änder* ... auf
removal: entfern*, streich*, lösch*, storn*, vergiss, vergessen Sie
removal_end: aber, dafür, füg*, behalt*, möchte, will, nehme, von, vom, aus, auf
removal_after: weg, raus, weglassen, entfernen, streichen, löschen

# Words that give a message no subject
filler: aber, als, am, an, auch, auf, bei, bin, bitte, das, dem, den, der, des, die, du, ein, eine, einem, einen, einer,
  es, etwas, für, gern, gerne, habe, haben, hätte, ich, ihr, ihre, im, in, ist, kann, können, mal, mein, meine,
  meinen, meiner, mich, mir, mit, möchte, oder, sie, sind, so, um, und, uns, von, will, wir, würde, zu, zum, zur
light_words: ach, also, ändern, außer, besser, brauche, danke, dann, daraus, doch, egal, eigentlich, entschuldigung, gut,
  hallo, ja, jetzt, kein, keine, keinen, lieber, mach, machen, meinte, moment, nein, nicht, nichts, noch, nur, ohne, ok,
  okay, passt, sondern, sorry, statt, stattdessen, tag, vielleicht, wäre, wie
