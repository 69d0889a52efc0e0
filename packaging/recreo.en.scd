recreo(6) "Recreo" "Games"

# NAME

recreo - play, grade and analyse TurtLudo, Acumula-Tesoros and Bola 9

# SYNOPSIS

*recreo* [_COMMAND_] [_OPTIONS_]

# DESCRIPTION

Recreo holds three games from programming courses. With no command it opens a
menu. _GAME_ is *turtludo*, *tesoros* or *bola9*.

# COMMANDS

*play* _GAME_
	Play. A game with a person in it is saved after every move.

*rules* [_GAME_]
	List the games, or print one's rules as a statement for a class. With
	*--out*, write them as a page to print.

*resume* [_SAVE_]
	Go on with a save, or with the latest unfinished game.

*replay* _SAVE_
	Step through a game, forward and back.

*export* _SAVE_ _OUT_
	Write a .csv log, or an .svg, .png or .pdf picture.

*serve*
	Serve the page, and tables at which people play from their own devices.

*join* _LINK_|_CODE_
	Take a seat at a table, or take yours again. A code is looked for on the
	last server that you used, or on *--server*.

*check* _GAME_ _LOG_...
	Name the first move that breaks the rules in each log. A log may be a
	file, a folder of them, or - for standard input.

*grade* _GAME_ _PATH_...
	Run programs in Python, C, C++ or Java in a sandbox, and mark them. A file is one
	submission; a folder or an archive is a class.

*marks* _FOLDER_
	Open the marking desk of a graded class in the browser. With options, change
	or export its final marks.

*simulate* _GAME_
	Play many games between computer players, and report the odds.

*solve* _GAME_
	Work out TurtLudo's exact odds, or perfect play in Bola 9.

*review* _SAVE_
	Show a game's chances move by move, its luck, its dice and its mistakes.

# OPTIONS

*recreo* _COMMAND_ *--help* lists those that a command takes.

*--rule* _KEY_=_VALUE_
	Change a rule. It may be repeated.

*--lively*
	Use the lively rules: *roll=two*, or *boost=2* in Bola 9.

*--players* _N_, *--seats* _A,B_, *--names* _A,B_
	How many play, who (*human*, *easy*, *normal* or *hard*), and their names.
	The three levels are also called *random*, *cpu* and *best*.

*--seed* _N_, *--dice* _6,3,1_, *--rack* "_X,Y_ ..."
	Fix the luck, the first rolls, or where Bola 9's balls start.

*--practice*
	In Bola 9: no clock, and each aim drawn all the way.

*--ui* *terminal*|*plain*|*window*
	Play on a full screen, as a dialogue in lines, or in a window.

*--speed* *slow*|*normal*|*fast*|*instant*
	The speed of the animation.

*--save* _FILE_, *--force*
	Keep the game in this file; replace it if it exists.

*--server* _URL_, *--hints*
	Open a table on that server; allow hints and odds at it. With *join*, look
	for the code on that server.

*--name* _NAME_, *--watch*
	Join a table under this name, or only to watch.

*--lan*, *--port* _N_, *--url* _URL_, *--dir* _FOLDER_
	Let other devices in; listen on this port, and not 8620; put this address
	in links; keep the tables in this folder. With *marks*, *--port* is the
	desk's port.

*--codes* _LETTERS_
	What new codes may begin with, where several servers share the tables.

*--online*
	Open the menu at its page for online play.

*--move* _N_
	Export the position after this move. 0 is the start.

*--games* _N_, *--threads* _N_, *--skip* _K_
	How many games to simulate, on how many threads, and from which game.

*--json*, *--csv* _FILE_, *--plot* _FILE_
	Give the result as JSON, as a gradebook, or as a chart.

*--separator* _MARK_, *--recursive*
	What parts the gradebook's cells: a comma, a semicolon or tab. Check inner folders too.

*--out* _FILE.html_, *--points* _ID_=_N_
	Write the handout. Set what a criterion is worth, there, in *grade* and in *marks*.

*--lenient*, *--strict*
	Accept any reasonable reading of the original assignment, or only the
	handout's rules. By default, only a program that prints @recreo lines is held
	to the handout.

*--one*
	Take a folder or a zip as one submission.

*--report* _FOLDER_, *--worksheet* _FILE_, *--format* *vpl*|*gradescope*
	Keep the class in a folder for *marks*, with a page for each student; fill
	in a copy of Moodle's grading worksheet; print the marks for that platform.

*--again*
	Run even the submissions that the report has unchanged.

*--student* _NAME_, *--set* _ID_=_N_, *--adjust* _AMOUNT_, *--reason* _TEXT_
	Give a student's criterion your own points, or adjust the score, as by -10%.
	Say why.

*--comment* _TEXT_, *--team* _A_,_B_,...
	Leave that student a comment. Name the members who share the mark.

*--scale* _LOW_-_HIGH_, *--pass* _GRADE_@_PERCENT_
	Your school's scale, such as 1-7 with 4@60. The folder remembers it.

*--pages* _FOLDER_, *--replace*
	Write each student's final page. Write over the worksheet's own marks.

*--show* _N_
	Print a submission's game _N_, with the answers that it was given.

*--no-sandbox*
	Run the programs with all your rights, over your files and the network.

*--lang* *es*|*en*, *--ascii*
	Choose the language; use only 7-bit characters.

*--help*, *--version*
	Show the help or the version.

# KEYS

*L*, Enter or Space rolls. The arrows shoot, or take one of two dice. *Y* pays a treasure and *N*
retreats. *U* undoes and *R* redoes. *H* gives a hint and *O* shows the odds.
*P* or Esc pauses, *+* and *-* change the speed, *?* shows the rules and *Q*
quits. *Z* mutes the window. After a game, *Y* is a rematch, *V* the replay and
*E* the review. *X* resigns, and *F* ends a game whose result can no longer change.
On the first screen, *G* opens "Your games", which lists them all.

At an online table, *C* lets the computer play for someone who is away, and *T*
takes a free seat, or your own back.

# ENVIRONMENT

The language is the first of English and Spanish in *LANGUAGE*; or else
*LC_ALL*, *LC_MESSAGES* and *LANG* choose it. *NO_COLOR* turns colours
off. Games are kept in *$XDG_STATE_HOME*/recreo, by default
~/.local/state/recreo. Settings and your record are in
*$XDG_CONFIG_HOME*/recreo/settings.json; a language chosen there comes first in games.

*RECREO_WITHOUT* names the tools that *grade* must not use: any of *windows*,
*java* and *python2*.

# EXIT STATUS

0 for success or quitting. 1 when *check* finds a log illegal or unfinished, or
*grade* a submission that does not pass. 2 for wrong usage, a file that cannot be
read or written, no sandbox to grade in, a table that cannot be reached, or input that ends
before the game does.

# EXAMPLES

```
recreo play bola9 --seats human,best
recreo serve --lan
recreo check turtludo logs/ --csv marks.csv
recreo rules turtludo --out handout.html
recreo grade turtludo class.zip --report reports
recreo marks reports
recreo marks reports --scale 1-7 --pass 4@60 --csv grades.csv
```

# SEE ALSO

Under the installation's prefix, share/doc/recreo has the whole manual, and
share/recreo/recreo.html is the same games as a web page.
