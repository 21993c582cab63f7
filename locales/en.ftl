### Everything that a player reads, in English. The syntax is Fluent's, and the markup Discord's.
###
### bowl        one of the small hollows in a row
### large bowl  a player's store; in Azigo it is the reserve
### sow         to lift a bowl's seeds and drop them one by one
### capture     to take seeds into one's large bowl
### sweep       to gather the seeds that are left in a row when the game ends
### tuzdik      in Togyzkumalak, a bowl in the other row whose seeds all go to its owner
###
### What stands in `backticks`, and settings such as bowls=8, are typed by players and stay as they are.

## The language

# In itself, for the menu.
language-name = English
decimal-mark = .
language-menu = Language
language-automatic = As in Discord
language-caveat = The translations are model-made, and no native speaker has checked them.
language-server = What everyone sees here is in **{ $language }**. Private answers follow each person's own language.
language-hint = What everyone sees in this server is in English. You can choose its language with `/mancala-admin language`.

## Names and lists

former-player = Former player
namesake = { $name } ({ $username })
unnamed-player = Player
computer = Computer ({ $level })
# The top level, where it cannot prove its moves.
computer-strongest = Computer (strongest)
computer-short = Computer
level = { $level ->
    [beginner] beginner
    [easy] easy
    [medium] medium
    [hard] hard
   *[perfect] perfect
}
list-and = { $items } and { $last }
list-or = { $items } or { $last }
moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
# The end of a list of names.
more-players = { $players } more
# $month and $day have two digits.
date = { $year }-{ $month }-{ $day }
cancel = Cancel
go-back = Back
pick-a-game = Pick a game

## The terms of a game

rated = Rated
deal = { $deal ->
    [random] Random start
    [level] Level start: a proven draw with best play
   *[standard] Standard start
}
deal-not-level = Random start, since a head start leaves no board level
deal-levelled = To make it level, { $name } starts with { $seeds }
handicap = Head start for { $name }: { $seeds }
handicap-none = No head start
handicap-offer = **{ $name }** has won three in a row. Make the rematch closer?
handicap-yes = Yes, even it out
whoever-accepts = whoever accepts
pace-live = 2 minutes a move
pace-whole = { $seconds ->
    [0] { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    } each
    [1] { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    } each, plus a second a move
   *[other] { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    } each, plus { $seconds } seconds a move
}
pace-days = { $days ->
    [1] a day a move
    [7] a week a move
   *[other] { $days } days a move
}
unrated = { $reason ->
    [asked] Unrated, by choice
    [no-server] Unrated: ratings need a server that has added the bot
    [house-rules] Unrated: house rules
    [lopsided] Unrated: one side has much the better start
    [first-named] Unrated: the first mover was chosen
    [played-enough] Unrated: only a pair's first five rated games each day count
    [too-short] Unrated: a game in the pool counts only after two moves each
    [handicap] Unrated: one side has a head start
    [crowd] Unrated
   *[set-up] Unrated: from a study board
}

## The lobby

lobby-title = Play mancala
lobby-games = It is your move in **{ $games ->
    [one] { $games } game
   *[other] { $games } games
}**.
lobby-challenges = You can accept **{ $challenges ->
    [one] { $challenges } challenge
   *[other] { $challenges } challenges
}**.
lobby-tournament = A tournament is open: **{ $name }**.
lobby-newcomer = New to the game? **How to play** takes two minutes.
lobby-choices = A new game is **{ $game }**, at { $pace }.
lobby-remembers = I remember your choices.
lobby-terms = Game and pace
lobby-done = Done
lobby-offers = An offer awaits your answer.
lobby-ended = While you were away: { $result }
lobby-waiting = Waiting for you
lobby-puzzle = Daily puzzle
lobby-friend = Challenge a friend
watch = Watch
watch-title = Games being played: { $games }
watch-moves = moves so far: { $moves }
watch-latest = These were played most recently.
watch-none = `/mancala crowd` starts one that everyone can play.
lobby-joined = The game between **{ $south }** and **{ $north }** has begun.
open-challenge = Accept { $name }: { $game }
not-rated = Unrated
play-computer = Play the computer
bring-here = Bring it here

## Finding an opponent in any server

pool = The pool
pool-find = Find an opponent
pool-question =
    ### Play someone from any server?
    I pair you with a person of about your strength, and send each of you a board by DM. There is no chat.
pool-shows-name = They see your Discord display name, **{ $name }**, or a made-up one if you prefer. So do others in the pool, on its table of ratings.
pool-shows-alias = You have no display name on Discord, so they and others in the pool see a made-up name, never your username.
pool-shows-only-aliases = Everyone in the pool goes by a made-up name, and so will you.
pool-hides = Nobody sees your servers, your nicknames or a link to you.
pool-yes = Yes
pool-yes-anonymously = Yes, with a made-up name
pool-hello = Your boards from `/mancala find` will come here.
pool-searching = Looking for an opponent at **{ $game }**, at { $pace }. I found nobody yet, and will DM you when I do.
pool-lapses = The longer you wait, the wider I look. The search ends { $when }
pool-delayed = You have left several games unfinished, so this search begins { $when }.
pool-asking = I have found someone, and am checking that you are both still there.
pool-seen-as = Others see you as **{ $name }**.
pool-you = **{ $name }** (you)
pool-others = Others are waiting for
pool-waiting = Waiting: { $people }
pool-stop = Stop looking
pool-stopped = You are not looking for an opponent now. Games that have begun go on.
pool-use-alias = Use a made-up name
pool-use-name = Use my display name
pool-unmask-question = Show your display name, **{ $name }**? Everyone whom you have played in the pool will see it, in past games too.
pool-offer-lapsed = Their offer had lapsed.
pool-found = You play **{ $opponent }**. Your board comes by DM.
game-begun = Your game against **{ $opponent }** has begun.
pool-are-you-there = I have found you an opponent at **{ $game }**. Are you still there? Answer { $when }.
i-am-here = I am here
pool-lapsed = Nobody turned up for **{ $game }**, so I have stopped looking.
pool-missed = You did not answer, so I have stopped looking for a game of **{ $game }**.
pool-busy = You have begun another quick game, so I have stopped looking for a game of **{ $game }**.
pool-again = Look again
pool-table = The pool's table
pool-profile = My pool profile
pool-avoid = Never pair us again
pool-avoid-question = Never be paired with **{ $opponent }** again? They are not told. A game that has begun goes on.
pool-avoid-yes = Yes, never again
pool-avoided = I will never pair you two again.
pool-report = Report
pool-reported = I will never pair you two again, and have hidden their name from you. They are not told.
pool-report-how = To report **{ $opponent }**, give this reference: `{ $reference }`
pool-rematch-offered = I have offered a rematch. If it is accepted, your board comes by DM.
pool-rematch-offer = **{ $opponent }** offers a rematch. The offer lapses { $when }.
contact = To reach whoever runs this bot: { $contact }
contact-none = Whoever runs this bot has given no contact. Report the message to Discord from its own menu.

## Challenges

challenge-named = { $opponent }, **{ $name }** challenges you to **{ $game }**.
challenge-open = **{ $name }** would like a game of **{ $game }**. Anyone may accept.
first-move = { $first ->
    [me] **{ $name }** moves first
   *[opponent] **{ $name }** moves second
}
challenge-lapses = Lapses { $when }
challenge-rating = Rating { $rating }
challenge-equal = **{ $name }** has an open challenge on the same terms.
challenge-anyway = Post mine anyway

## Matches

match-of = Match of { $games } games
match-rated = If it is all played today, only { $games } of its games are rated
match-game = Game { $game } of { $games }
match-score = Score: { $south } { $ours }–{ $theirs } { $north }
match-won = **{ $name }** wins the match.
match-drawn = The match is drawn.
match-stopped = The match ends here.
match-next = Next game
match-leave = Leave the match
match-leave-question = Leave the match? This game has no result, and no more are played.
match-leave-yes = Yes, leave
match-left = You have left the match.
result-left = A player left the match before this game, so it has no result.
result-left-by = { $name } left the match before this game, so it has no result.
challenge-declined = **{ $opponent }** declined the challenge from **{ $name }**.
challenge-lapsed = The challenge from **{ $name }** lapsed unanswered. `/mancala challenge` makes another.
challenge-withdrawn = **{ $name }** withdrew the challenge.
challenge-gone = This challenge is closed. `/mancala challenge` makes another.
challenge-taken = This challenge had been accepted before your press, so that changed nothing. The game is between **{ $south }** and **{ $north }**.
terms-changed = The terms have changed since you saw them, so no game has begun. Look at the new ones, and accept again if you like them.
change-game = Change the game
change-pace = Change the pace
change-deal = Change the start
challenge-terms = Your challenge is for **{ $game }**, at { $pace }.
accept = Accept
decline = Decline
withdraw = Withdraw
edit = Edit
how-to-play = How to play

## A turn. $last, $first and $second are each one of the three kinds of sowing below, and $moves is
## a list of letters. "earned" is for a game that stopped in the middle of a turn.

sowing-bowl = { $bowl }
sowing-reserve = { $seeds } from the reserve
sowing-relay = { $bowl } in a relay of { $laps } laps
turn-of-one = { $outcome ->
    [again] { $name } sowed { $last } and goes again.
    [earned] { $name } sowed { $last } and earned another move.
    [captured] { $name } sowed { $last } and captured { $seeds }.
   *[plain] { $name } sowed { $last }.
}
turn-of-two = { $outcome ->
    [again] { $name } sowed { $first }, went again, sowed { $last } and goes again.
    [earned] { $name } sowed { $first }, went again, sowed { $last } and earned another move.
    [captured] { $name } sowed { $first }, went again, sowed { $last } and captured { $seeds }.
   *[plain] { $name } sowed { $first }, went again and sowed { $last }.
}
turn-of-three = { $outcome ->
    [again] { $name } sowed { $first }, went again, sowed { $second }, went again, sowed { $last } and goes again.
    [earned] { $name } sowed { $first }, went again, sowed { $second }, went again, sowed { $last } and earned another move.
    [captured] { $name } sowed { $first }, went again, sowed { $second }, went again, sowed { $last } and captured { $seeds }.
   *[plain] { $name } sowed { $first }, went again, sowed { $second }, went again and sowed { $last }.
}
turn-of-many = { $outcome ->
    [again] { $name } sowed { $moves }, went again each time, sowed { $last } and goes again.
    [earned] { $name } sowed { $moves }, went again each time, sowed { $last } and earned another move.
    [captured] { $name } sowed { $moves }, went again each time, sowed { $last } and captured { $seeds }.
   *[plain] { $name } sowed { $moves }, went again each time and sowed { $last }.
}
turn-before-pass =
    { $seeds ->
     [0] { $name } sowed { $moves }, and { $other } had to pass.
    *[other] { $name } sowed { $moves } and captured { $seeds }, and { $other } had to pass.
    }
more-moves = { $moves } more
captured-alone = The bowl opposite was empty, so that is just the last seed.
last-seed-stays = The bowl opposite was empty, so the last seed stays.
spared = Capturing those { $seeds } would have emptied the row, so nothing is taken.
passes = { $name } has no seed to sow, and passes.
cut-short = A relay stops after 500 laps, so the seeds lie as they fell.
fours-taken = The sowing made fours, which gave { $name } { $seeds }.
tuzdik-made = The { $bowl } across is now { $name }'s tuzdik.
tuzdik-refused = { $why ->
    [has-one] The three stay: a player can have only one tuzdik.
    [last-bowl] The three stay: the last bowl of a row cannot be a tuzdik.
   *[same-number] The three stay: the two tuzdiks cannot have the same number.
}
tolled = { $name }'s tuzdik took { $seeds ->
    [one] { $seeds } seed
   *[other] { $seeds } seeds
}.
must-leave-seed = { $name }'s row is empty, so this move must leave a seed in it.
must-feed = { $name }'s row is empty, so this move must reach it.

## The end of a game

finish-empty-row = { $name }'s row is empty.
finish-majority = { $name } has more than half of the seeds.
finish-cannot-feed = { $name } has no move that leaves a seed in the empty row.
finish-repetition = The same position has come round again, which ends the game.
finish-no-seeds = { $name } has no seeds left.
finish-atsyrau = { $name } has no seed to sow, which is atsyrau and ends the game.
finish-empty-board = Both rows are empty.
finish-last-four = Four seeds or fewer were left, which ends the game.
finish-move-limit = The move limit is reached, so the seeds are counted.
one-sweeps = { $name } sweeps { $seeds ->
    [one] { $seeds } seed
   *[other] { $seeds } seeds
}.
both-sweep = { $name } sweeps { $seeds ->
    [one] { $seeds } seed
   *[other] { $seeds } seeds
} and { $other } sweeps { $others ->
    [one] { $others } seed
   *[other] { $others } seeds
}.
result-won = { $winner } wins { $most }–{ $fewest }.
result-drawn = A draw, { $seeds }–{ $seeds }.
result-resigned = { $loser } resigned, so { $winner } wins.
result-timed-out = { $loser } ran out of time, so { $winner } wins.
result-no-show = { $name } ran out of time without making a move, so there is no result.
result-forfeit = { $name } made no move, and forfeits this tournament game. No rating changes.
result-both-forfeit = Neither player came, so both forfeit. No rating changes.
called = { $name } forfeits this game.
attend = { $name }, press **I am here** to show that you came.
result-agreed = A draw, by agreement.
result-aborted = A moderator stopped this game, with no result.
result-unshown = I could not show this turn to its player, so the game stops with no result.
result-voided = A moderator voided this result, so the game counts for nobody.

## The board

to-move = { $row ->
    [known] **{ $name } to move**.
    [top] **{ $name } to move**: top row, sowing leftwards.
    [top-clockwise] **{ $name } to move**: top row, sowing rightwards.
    [bottom-clockwise] **{ $name } to move**: bottom row, sowing leftwards.
   *[bottom] **{ $name } to move**: bottom row, sowing rightwards.
}
moves-left = { moves } left.
thinking = The computer is thinking…
out-of-reach = { $name } has more than half of the seeds, and cannot be caught.
time-runs-out = Time runs out { $when }
no-reminders = No reminders, since I cannot post here
news-offered = { $proposal ->
    [draw] 🤝 { $name } offers a draw.
   *[take-back] ↩️ { $name } asks to take back their last move.
}
news-declined = { $proposal ->
    [draw] { $name } declined the draw.
   *[take-back] { $name } declined the take-back.
}
news-turned-unrated = ⚠️ This game is **unrated**, although the challenge said rated: you two have begun five rated games today.
news-took-back = ↩️ { $name } took back a move.
news-asks-to-undo = ↩️ { $name } asks to take back their last move and all since: { moves }.
news-undid = ↩️ { $name } took back their last move and all since: { moves }.
# Programs read the English form of these two, so it must not change.
description = Top, { $top_name }: { $top }. Bottom, { $bottom_name }: { $bottom }.
description-with-store = { $row }, large bowl { $seeds }
description-tuzdik = { $bowl } 0 (tuzdik)
description-reserves = The large bowls are the reserves.
accept-offer = { $proposal ->
    [draw] Accept draw
   *[take-back] Allow take-back
}
hint = Hint
sign-goes-again = goes again
sign-captures = captures
more = More
rules = Rules
rematch = Rematch
replay = Replay
review = Review
reserve = Reserve
reserve-form = Sow from the reserve
reserve-form-field = How many seeds? It holds { $seeds }
old-board = That button was from an earlier board, so this press changed nothing. The message is up to date now.
offer-gone = That offer is no longer open, so this press changed nothing. The board shows how the game stands.
go-to-board = Go to the board

## Words in a picture, where there is little room. The first four follow a player's name.

label-to-move = to move
label-won = won
label-drew = drew
label-folded = two rows, cut in half
label-on-to = on to { $bowl }
label-moves-left = { $moves ->
    [1] last move
   *[other] { $moves } moves left
}
label-move = Move { $number } of { $moves }: { $played }
label-captures-nothing = captures nothing
label-ending = { $reason ->
    [resigned] by resignation
    [timed-out] time ran out
    [agreed] by agreement
    [no-show] not played
   *[aborted] stopped
}
label-voided = voided
label-arrows = Arrows show the way that seeds are sown
label-store = large bowl
label-reserve = reserve
bottom-player = Bottom player
togyz-names = Its players number their bowls from their own left, and call a large bowl a **kazan**.
label-kazan = kazan
label-wins = { $name } wins
label-draw = A draw
label-tally = score in games
label-seeds-left = { $seeds ->
    [one] { $seeds } seed left on the board
   *[other] { $seeds } seeds left on the board
}
top-player = Top player

## Behind More

more-menu = What would you like to do?
offer-draw = Offer a draw
take-back = Take back
resign = Resign
concede = Concede
resign-question = Resign this game?
resign-question-rated = Resign this game? It counts as a rated loss.
resign-yes = Yes, resign

play-on = The game goes on.
resigned = You have resigned.
taken-back = Your move is taken back.
offered = Your offer is on the board.

## Finding a board

which-game = Which game shall I bring here?
latest-game = Your latest one is over:
other-games = You also have games in other channels. Pick one to bring it here.
more-games = More games
more-presets = More games
open-game-yours = Your move: { $opponent }
open-game-theirs = Waiting: { $opponent }
open-game-offer = Offer to answer: { $opponent }
open-game-score = { $own }–{ $other } after { moves }
open-game-elsewhere = from another channel

## Notices

accepted = { $you }, **{ $opponent }** accepted your challenge.
accepted-your-move = { $you }, **{ $opponent }** accepted your challenge, and it is your move.
reminder = { $you }, it is your move against **{ $opponent }**. Time runs out { $when }.
your-turn = { $you }, your move against **{ $opponent }**.
reminder-list = { $you }, it is your move in { $games } games:
reminder-line = against **{ $opponent }**. Time runs out { $when }.
reminder-rest = `/mancala board` brings any of them here.
game-over = { $you }, your game is over.
thread-news = There is news in the game between **{ $south }** and **{ $north }**.

## Hints, reviews and replays

hint-bowl = Try **{ $bowl }**.
hint-reserve = Try **{ $seeds } from the reserve**.
hint-only-move = It is your only move.
hint-wins = It wins the game.
hint-captures = It captures { $seeds ->
    [one] { $seeds } seed
   *[other] { $seeds } seeds
}.
hint-tuzdik = It makes a tuzdik.
hint-goes-again = The last seed falls in your large bowl, so you go again.
hint-guards = Another move would let your opponent capture { $seeds } seeds, and this one is safer.
hint-quiet = It captures nothing now.
hint-sure-win = With best play it wins by { $seeds } (proven).
hint-sure-draw = With best play it draws, and no move does better (proven).
hint-sure-loss = With best play it loses by { $seeds }, and no move does better (proven).
hint-level = It captures nothing now, but looking { moves } on, it leaves you about level.
hint-ahead = It captures nothing now, but looking { moves } on, it leaves you about { $seeds } ahead.
hint-behind = It captures nothing now, but looking { moves } on, it leaves you about { $seeds } behind, and no other move does better.
turning-point = { $basis ->
    [proven] The game was lost at move { $number }, when { $name } played { $played }.
   *[estimate] The game was probably lost at move { $number }, when { $name } played { $played }.
}
review-better = **{ $better }** was better.
no-turning-point = { $basis ->
    [proven] No one move lost this game.
   *[estimate] Probably no one move lost this game.
}
mistake-proven = Move { $number }: **{ $played }** cost { $seeds ->
    [one] { $seeds } seed
   *[other] { $seeds } seeds
}; **{ $better }** was better (proven).
mistake-estimated = Move { $number }: **{ $played }** cost about { $seeds ->
    [one] { $seeds } seed
   *[other] { $seeds } seeds
}; **{ $better }** was better (estimate).
mistake-swing =
    { $basis ->
     [proven] Move { $number }: **{ $played }** took the final margin from +{ $ahead } to −{ $behind }; **{ $better }** was better (proven).
    *[estimate] Move { $number }: **{ $played }** took the final margin from about +{ $ahead } to −{ $behind }; **{ $better }** was better (estimate).
    }
lost-a-win = { $basis ->
    [proven] That turned a win into a loss.
   *[estimate] That probably turned a win into a loss.
}
drew-a-win = { $basis ->
    [proven] That turned a win into a draw.
   *[estimate] That probably gave away the lead.
}
lost-a-draw = { $basis ->
    [proven] That turned a draw into a loss.
   *[estimate] That probably lost a level game.
}
review-key = Positions proven: { $proven } of { $positions }.
chart-ahead = Ahead: { $name }
chart-all-proven = all proven
chart-estimates = estimates
chart-dashed = dashed: estimate
chart-description = A graph of { $name }'s margin with best play, through the game: { $margins }
last-turn = Last turn
move-every-board = Make every board move
last-turn-description = An animation of the last turn. { $turn } It leads to this. { $board }
share = Share to the channel
replay-length = { moves }.
replay-description = An animation of the game. { $result } The moves: { $played }

## The study board

study = Study
study-in-game = Move { $number } of { $total }
study-in-trial = Move { $number }, on a line that leaves the game at move { $fork }
study-lost-here = { $basis ->
    [proven] 🚩 This is the move that lost the game.
   *[estimate] 🚩 This is probably the move that lost the game.
}
cause-misses-long-turn = **{ $better }** starts a turn of { moves }, which scores { $seeds }.
study-next = Next: { $played }
study-values = The final margin for { $name } after each move, in seeds:
study-proven = Proven: { $values }
study-estimated = Estimated: { $values }
study-no-mistake = I find no mistake in this game.
# A number of seeds or moves in these is never less than 2, except $seeds in cause-falls-behind.
cause-ends = **{ $played }** ends the game, and the seeds are swept.
cause-allows-tuzdik = **{ $played }** lets { $opponent } make a tuzdik with **{ $reply }**.
cause-misses-tuzdik = **{ $better }** makes a tuzdik.
cause-allows-capture = **{ $played }** lets { $opponent } capture { $seeds } seeds, starting with **{ $reply }**.
cause-misses-capture = **{ $better }** leads to a capture of { $seeds } seeds in this turn.
cause-misses-extra-turn = **{ $better }** scores a seed and keeps the turn.
# Here $moves is a move's number.
cause-falls-behind = With best play, by move { $moves } the difference in score would be { $seeds ->
    [one] { $seeds } seed
   *[other] { $seeds } seeds
} worse than after **{ $better }**.
cause-worse-rows = Little is lost at once, but more of the seeds in the rows go to { $opponent } in the end.
to-start = Start
back = Back
forward = Forward
to-end = End
next-mistake = Next mistake
better-line = Better line
back-to-game = Return to the game
show-bowls = Show the bowls
play-from-here = Play from here
play-from-here-question = Play on from that position, unrated. You play as **{ $side }**.
paste-record = Paste a record
paste-record-field = Moves, or a whole record

## The coach

train = Train
try-it-first = Try it first
train-heading = Exercise { $number }: find a better move
train-from = Move { $number } of a game that you played { $when }
train-none = I have no mistake of yours to train just now, so here is a puzzle.
train-none-yet = I found no clear mistake so far, so here is a puzzle. Train again, and I look at more of your games.
train-over = You solved { $solved } of { $exercises }
train-returns = What you missed comes back tomorrow, when you next train.
train-again = Another round
train-that = Train that
drill-right = Right: I find no move that is clearly better.
drill-wrong = **{ $played }** makes your final margin { $seeds } worse (proven).
drill-wrong-estimate = **{ $played }** makes your final margin about { $seeds } worse (estimate).
drill-line = Best play: { $line }
theme = { $theme ->
    [missed-capture] a missed capture
    [open-bowl] a bowl left open
    [missed-turn] a missed extra turn
    [empty-row] a row emptied too soon
   *[long-run] a cost that comes later
}
accuracy = Accuracy: { $players }
accuracy-of = { $name } { $percent }%
accuracy-key = Accuracy is the mean over your unforced moves. The best scores 100%, and that halves for each 24th of the game's seeds that a move costs.
my-progress = My progress
progress-none = Review a game that you have played, or train, and your accuracy shows here.
progress-first = Your accuracy is **{ $now }%**, from one game.
progress-trend = Your accuracy is **{ $now }%** in your latest reviewed games, and was { $before }% in those before.
progress-theme = What costs you most is **{ $theme }**. Seeds lost that way: { $seeds }.
chart-accuracy = Accuracy
chart-reviewed = Games: { $games }
share-heading = Find the best move
share-untried = Only you see your answer
share-solved = Solved by { $solved } of { $tried }

## Crowds

crowd = The crowd
team-gold = Gold team
team-blue = Blue team
span = { $unit ->
    [hours] { $count } h
    [minutes] { $count } min
   *[seconds] { $count } s
}
vote-waiting = Press a bowl to vote. Voting closes { $time } after the first vote.
vote-picks-team = Your first vote puts you on the team that is to move, so leave some players for the other.
vote-open = Votes so far: **{ $voters }**. Voting closes { $when }.
vote-split = Last vote: { $split }
vote-taken = Your vote is for **{ $played }**. You can change it until voting closes, { $when } at the latest.
vote-last = Your vote is for **{ $played }**. All who voted lately have voted now, so that closes it.
vote-team = Your side in this game: { $team }
crowd-stop = Stop
crowd-stop-question = Stop this game for everyone? It ends with no result.
crowd-again = Play again
crowd-here = A crowd is playing in this channel: { $link }
crowd-most-votes = Voted most: { $names }
crowd-best-votes = Most often for the best move: { $names }
crowds-best = The crowd's best win: { $computer }, at { $game }
result-no-votes = Nobody voted for a week, so the game ends with no result.
result-stopped = This game was stopped, with no result.

## Records and positions that cannot be read. A sentence may follow record-place.

record-place = Move { $number }, "{ $typed }":
record-too-large = That file is over { $most } MiB, which is the limit. Attach the one game that you want.
record-unfetched = I could not fetch that file from Discord. Please try again.
record-too-deep = Its variations lie over { $most } deep, which is the limit.
record-too-long = That game has over { $most } moves, which is the limit.
record-tags-too-long = Its tags have over { $most } characters, which is the limit.
record-unclear-rules = Those moves do not fit Togyzkumalak, but they do fit { $game }. Which do you mean? Give `rules`, or begin the record with { $tag }.
record-two-games = Those moves fit both { $game } and Togyzkumalak. Which do you mean? Give `rules`, or begin the record with { $tag }.
record-other-row = That bowl is in the other player's row.
record-unclosed = A "{ $typed }" is never closed.
record-empty = I find no game in that.
record-encoding = This has letters that are not in UTF-8. Save the file as UTF-8.
record-not-a-move = This is not a move. Write a bowl's letter, or the notation of the game that `rules` names.
record-unclear-case = Capitals and small letters do not follow the mover. Which do you mean? For columns from the left, write all in capitals. For Oware's own notation, write capitals for the bottom row and small letters for the top.
record-no-such-bowl = This board's rows end at bowl { $bowls }.
record-landing = The record has the last seed in bowl { $stated }, and by the rules it falls in bowl { $found }.
record-capture = The record has a capture of { $stated }, and by the rules it is { $found }.
record-store = The record has { $stated } in the mover's large bowl, and by the rules there are { $found }.
record-tuzdik = The record has a new tuzdik, and by the rules there is none.
record-other-rules = That record is of { $found }, not { $asked }.
record-unknown-variant = The record's game is "{ $typed }", which I do not know. Give `rules` to read it by.
record-first-only = That has more than one game. This is the first.
record-plays-on = That record plays on after the game is decided. I have left those moves out.
position-shape = A position is its rows, large bowls and mover, such as `4,4,4,4,4,4/4,4,0,5,5,5 0/1 south`, or Oware's `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
position-count = "{ $typed }" in that position is not a number of seeds.
position-rows = The rows of that position are { $top } and { $bottom } long. They must be equal, and at most 20.
position-mover = A position ends in `south`, `north` or `over`, not "{ $typed }".
position-too-many = No game has as many seeds as that position: { $seeds }.
position-unswept = A position that is over has empty rows. Name the mover instead.
position-bowls = Bowls in a row: that position has { $found }, and these rules have { $expected }. Give the `rules` that it is from.
position-seeds = Seeds in all: that position has { $found }, and { $game } always has { $expected }. Check the counts, large bowls included.
position-handicap = That position has { $found } seeds where the game has { $expected }. I take the rest for a head start; if there was none, check the counts.
position-no-tuzdiks = That position has a tuzdik, and these rules have none.
position-tuzdiks = A row has one tuzdik at most. It is never the last bowl, and the two never have the same number.

## Puzzles

puzzle-daily = Puzzle of { $date }
puzzle-practice = Practice puzzle { $number }
# The other side, used as a name.
puzzle-defender = Defender
puzzle-task = Only one move wins. Find the way to { $seeds } seeds.
puzzle-task-soonest = You can force a win in { moves }, and only one move wins so soon. Find the way.
puzzle-task-count = Only one move wins. Find the way to have more seeds, in row and reserve, when the moves run out.
puzzle-slower = **{ $played }** may win too, but there is a quicker way. This does not count as a miss.
puzzle-not-in-time = **{ $played }** does not win in { moves }.
puzzle-won = That wins the game. The whole line: { $line }
refusal-no-puzzles = There are puzzles for { $choices }.
puzzle-right = That is the move.
puzzle-wrong = **{ $played }** does not win.
puzzle-refuted = { $seeds ->
    [0] With best play from here, it is only a draw.
   *[other] With best play from here, you lose by { $seeds }.
}
puzzle-solved = { $tries ->
    [1] **Solved at the first try!**
   *[other] **Solved at try { $tries }.** Only a first try counts for your streak and rating.
}
puzzle-given-up = This is where the solution ends.
puzzle-payoff = That makes { $seeds } of the { $total } seeds. The whole line: { $line }
puzzle-form = Puzzle streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
} · Puzzle rating: { $rating }
puzzle-shared = { $tries ->
    [1] **{ $name }** solved it at the first try.
   *[other] **{ $name }** solved it at try { $tries }.
}
puzzle-shared-unsolved = It was too much for **{ $name }**.
puzzle-solve = Solve it
puzzle-give-up = Show the solution
puzzle-give-up-daily = Show the solution? That counts as a miss, which lowers your puzzle rating and does not keep a streak going.
puzzle-give-up-practice = Show the solution? That counts as a miss, which lowers your puzzle rating.
puzzle-give-up-yes = Yes, show it
puzzle-next = Next daily puzzle: { $when }
puzzle-another = Another
share-short = Share

post-solvers = Solved yesterday's at the first try: { $names }
post-nobody = Nobody here solved yesterday's at the first try.
post-streak = This server's streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
}
post-on =
    I post the puzzle in { $channel } every day at { $hour }, { $zone } time. Next: { $next }.
    -# `zone` changes the time zone. To move the post, use this command in another channel.
post-off = The daily post is off.
post-refused = The daily post has stopped: { $channel } is gone, or I may no longer post there.
post-here = Post it here
post-hour = Change the hour
post-stop = Turn it off

## Tournaments

# The name of one that was given none, and a button.
tournament = Tournament
tournament-games = { $games ->
    [1] One game a round
   *[other] { $games } games a round, with the seats swapped
}
tournament-decider = A level match has two more games, one from each seat; then the higher seed goes on
tournament-pause = { $pause ->
    [of-5m] 5 minutes between rounds
    [of-15m] 15 minutes between rounds
    [of-1h] An hour between rounds
    [of-1d] A round a day
   *[of-1w] A round a week
}
tournament-resumes = Round { $round } of { $rounds } is over. The next begins { $when }.
tournament-pairings = Pairings
tournament-pairings-of = Round { $round }
tournament-bye = bye
tournament-rests = rests
tournament-board = board
pairing-forfeit = forfeit
pairing-void = not counted
tournament-decider-game = decider
tournament-cross-table = A cross-table of each player's points against each other player.
tournament-bracket = The bracket, with each match's players and score.
tournament-next-picture = More of the picture
tournament-standings-file = The standings, for a spreadsheet.
tournament-games-file = Every finished game, as records.
standing-out = out
standing-annulled = not counted
column = Place
    .round = Round
    .for = For
    .against = Against
    .name = Name
    .note = Note
    .points = Points
    .rating = Rating
    .wins = Wins
    .draws = Draws
    .losses = Losses
tournament-format = { $format ->
    [arena] Arena
    [round-robin] Round robin
    [knockout] Knockout
   *[swiss] Swiss
}
tournament-rounds = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}
tournament-weekly = Every week
tournament-starts = Starts { $time } ({ $when }).
tournament-understood = I took the start to be { $time }, as your own clock shows it. I read times in { $zone }. If that is wrong, cancel the tournament and give `zone`.

# What may be typed in `starts` and `pace`, between commas. Case and accents do not matter. A
# weekday's first name is the one shown, and those after a semicolon mean that day of every week.
# `zone` has the words beside a place's name. Each word of `pace-live`, `pace-whole` and `pace-days`
# must be here. No phrase may mean one thing here and another in another language.
time-words =
    .in = in, from now, later
    .and = and
    .one = a, an, one
    .now = now
    .half-hour = half an hour
    .seconds = s, sec, secs, second, seconds
    .minutes = m, min, mins, minute, minutes
    .hours = h, hr, hrs, hour, hours
    .days = d, day, days
    .weeks = w, week, weeks
    .a-move = a move, per move, each move, /move, a turn, per turn, /turn, increment
    .a-player = each, a side, per side, per player, each player, a game, per game
    .plus = plus, with
    .ignored = on, the, of, this, this coming, from, to, until, t
    .yesterday = yesterday
    .today = today
    .tonight = tonight, this evening
    .tomorrow = tomorrow, tmrw
    .in-two-days = day after tomorrow
    .next = next
    .every = every, each, weekly, every week, each week, once a week
    .at = at
    .o-clock = o'clock
    .morning = morning, in the morning
    .around-noon = around noon
    .afternoon = afternoon, in the afternoon
    .evening = evening, night, in the evening
    .noon = noon, midday
    .midnight = midnight
    .zone = in, time, time zone, timezone
    .weekdays =
        Monday, Mon; Mondays
        Tuesday, Tue, Tues; Tuesdays
        Wednesday, Wed; Wednesdays
        Thursday, Thu, Thur, Thurs; Thursdays
        Friday, Fri; Fridays
        Saturday, Sat; Saturdays
        Sunday, Sun; Sundays
    .months =
        January, Jan
        February, Feb
        March, Mar
        April, Apr
        May
        June, Jun
        July, Jul
        August, Aug
        September, Sep, Sept
        October, Oct
        November, Nov
        December, Dec

tournament-entrants = { $players ->
    [0] No players yet.
   *[other] Players ({ $players }): { $names }
}
tournament-round = Round { $round } of { $rounds }. Games to finish: { $games }.
tournament-ended = { $why ->
    [exhausted] It ended early, after round { $round }: no further round could be paired without a rematch or a second bye.
    [too-few] It is called off, since fewer than two players joined.
    [cancelled] A host cancelled it.
    [unreachable] It has stopped, since I could no longer post in its channel.
   *[finished] It is over. These are the final standings.
}
tournament-deserted = It ended early, after round { $round }, since fewer than two players were left.
tournament-unplayed = It is over, with no winner.
tournament-series-over = After { $weeks } such weeks in a row, it is no longer repeated.
tournament-left = You have left. Your game that has begun goes on. Join brings you back while there is a game to come.
tournament-cancelled = The tournament is cancelled.
tournament-game = { $games ->
    [1] { $name }, round { $round }
   *[other] { $name }, round { $round }, game { $game } of { $games }
}
standing = **{ $points }** · { $buchholz } · { $berger }
standing-gone = { $presence ->
    [paused] paused
    [removed] removed
    [no-show] no-show
   *[left] left
}
standings-key = Points · Buchholz · Sonneborn–Berger
tie-breaks-key = Buchholz adds up the opponents' points. Sonneborn–Berger first multiplies each by the score against that opponent.
unplayed-key = A bye adds nothing to either, and a forfeit counts as a game.
round-played = Round { $round }: { $score } against { $opponent } (points: { $points })
round-bye = Round { $round }: { $score } for a bye
next-not-entered = You are not in this tournament.
next-start = You are in. I will ping you when your board is up.
next-playing = Your game against { $opponent } is on.
next-bye = You have a bye in this round, which counts as winning it.
next-round = You play in the next round. I will ping you when your board is up.
next-rest = You rest in round { $round }. I will ping you when your next board is up.
next-end = Your games are done. The podium comes when everyone's are.
next-left = You are no longer being paired. Join brings you back.
next-free = You are in. I pair you as soon as someone is free, and ping you.
next-paused = You are paused, and keep your points. A game that has begun goes on. Join brings you back.
next-queued = Discord takes about one board a second, and yours is waiting behind { $boards }. Your clock waits too.
pause = Pause
arena-terms = { $minutes } min; a win is 2 points and a draw 1, doubled after two wins in a row
arena-on = Join at any time. It ends { $when }. Games in play: { $games }.
arena-over = The time is up. Games that were still going do not count here.
arena-late = The arena is over, so this game does not count in it.
missed = You missed a game, so you are out until you press **Join**.
missed-last = You missed a game, and have no more to play.
podium = { $winners ->
    [1] **{ $names }** wins!
   *[other] **{ $names }** share first place!
}
podium-description = A podium with the first three places.
honours = Tournaments: { $played } played, { $won } won
honour = { $name }, { $date }: place { $place } of { $players }
join = Join
leave = Leave
start-now = Start now
start-now-question = Start it now? It is set to start { $when }. Players so far: { $players }.
start-now-yes = Yes, start it
tournament-started = It has begun.
whole-table = Whole table
check-tie-breaks = Check a player's tie-breaks
other-tournaments = Other tournaments
cancel-tournament = Cancel the tournament
cancel-tournament-question = Cancel this tournament? No more games begin, it has no podium, and it is not repeated. Games that have begun go on.
cancel-tournament-yes = Yes, cancel it
keep-tournament = Keep it
tournament-remove = Remove a player
tournament-remove-whom = Whom shall I remove?
tournament-remove-question = Remove **{ $name }**? They cannot join this tournament again. A game that has begun goes on. I will ping them to say so.
tournament-remove-yes = Yes, remove them
tournament-removed = **{ $name }** is out of this tournament.

## The leaderboard

leaderboard = Leaderboard
month-title = This month's results
season = Season { $season }
all-games = All games
my-place = My place
this-month = This month
ratings = Ratings
previous = Previous
next = Next
leaderboard-empty = No rated games to show yet. { $command } starts one.
leaderboard-own = You: { $line }
leaderboard-join = Finish a rated game to join this table.
leaderboard-live = Kept up to date
leaderboard-posted = I am posting the leaderboard here, and will keep it up to date. Delete it to stop that.
record-key = Wins–draws–losses
record-all-games = Every season, with unrated games
record-rated-games = Rated games only
provisional = provisional
provisional-key = Provisional until { $games } games
provisional-key-pool = Provisional until { $opponents } different opponents
page-of = Page { $page } of { $pages }
points = { $points ->
    [1] { $points } pt
   *[other] { $points } pts
}

## Profiles and history

profile-ranked = Rating **{ $rating }**, ranked **{ $rank }** of { $players }
profile-provisional = Rating **{ $rating }** (provisional), ranked **{ $rank }** of { $players }
profile-idle = Rating **{ $rating }**, and off the table until their next rated game
profile-unrated = No rating here this season. { $command } starts a game.
streak-won = { $games ->
    [1] Streak: won the latest game
   *[other] Streak: won the last { $games } games
}
streak-drew = { $games ->
    [1] Streak: drew the latest game
   *[other] Streak: drew the last { $games } games
}
streak-lost = { $games ->
    [1] Streak: lost the latest game
   *[other] Streak: lost the last { $games } games
}
against-you = Against you
against-computer = Against the computer
ladder-next = Next level: { $level }
ladder-play = Play { $computer }
ladder-suggestion = Next on the computer's ladder: **{ $level }**.
ladder-beaten = Highest level beaten
ladder-key = ⭐ without hints or take-backs
rated-games = { $games ->
    [one] { $games } rated game
   *[other] { $games } rated games
}
rating-chart = A graph of the rating over { rated-games }: { $best } at best, and { $rating } now.
history-title = Finished games, page { $page }
history-empty = No finished games here yet.
history-game = { $outcome ->
    [win] Beat { $opponent }
    [draw] Drew with { $opponent }
    [loss] Lost to { $opponent }
    [walkover] Won by forfeit against { $opponent }
    [forfeit] Forfeited against { $opponent }
    [void] Voided against { $opponent }
   *[none] Stopped against { $opponent }
}
open-a-game = Open a game
newer = Newer
older = Older
download = Download

## The games

game-mancala = Mancala
    .blurb = six bowls, extra turns and captures
game-azigo = Azigo
    .blurb = the Igbo game on twenty bowls, with a reserve
game-kalah = Kalah
    .blurb = "capture" in phone games: needs seeds opposite
game-oware = Oware
    .blurb = the Akan game: capture twos and threes
game-avalanche = Avalanche
    .blurb = keep sowing until a seed lands alone (unrated)
game-long = Long
    .blurb = Mancala on twenty bowls
game-mangala = Mangala
    .blurb = the Turkish game: capture even numbers
game-congkak = Congkak
    .blurb = South-East Asia's relay game on seven bowls (unrated)
game-ayoayo = Ayoayo
    .blurb = the Yoruba relay game: capture from an empty bowl
game-togyzkumalak = Togyzkumalak
    .blurb = the Kazakh and Kyrgyz game: nine bowls and a tuzdik
game-bestemshe = Bestemshe
    .blurb = little Togyzkumalak: five bowls and no tuzdik
game-bohnenspiel = Bohnenspiel
    .blurb = the German bean game: capture twos, fours and sixes
game-al-manqala = Al-manqala
    .blurb = from Palestine and Syria: capture twos and fours
game-vai-lung-thlan = Vai Lung Thlan
    .blurb = the Mizo game: sow clockwise, capture single seeds
game-nam-nam = Nam-nam
    .blurb = the Akan relay game: collect fours
game-hoyito = Hoyito
    .blurb = the Dominican relay game: make fours (unrated)
game-endodoi = Endodoi
    .blurb = the Maasai relay game on eight bowls
game-pallanguzhi = Pallanguzhi
    .blurb = the Tamil game: capture beyond an empty bowl
region = { $region ->
    [africa] Africa
    [asia] Asia
    [west] Europe and America
   *[familiar] Classic
}
as-written = as you have written it
setting-row = Uneven start
    .meaning = each row starts as { $value }

setting-bowls = Bowls in a row
    .meaning = { $value ->
        [one] { $value } bowl a side
       *[other] { $value } bowls a side
    }
setting-seeds = Seeds in each bowl
    .meaning = { $value ->
        [one] { $value } seed in each bowl
       *[other] { $value } seeds in each bowl
    }
setting-moves = Move limit
    .meaning = { $value } moves each
setting-heap = Seeds in each full bowl
    .meaning = { $value } seeds in each full bowl
setting-reserve = The reserve at the start
    .meaning = a reserve of { $value } to sow from
setting-takes = Numbers that are captured
    .meaning = capture when the bowl opposite holds { $counts }
setting-capture = Captures by an empty bowl
    .meaning = { $value ->
        [always] a capture needs nothing opposite
        [opposite] a capture needs seeds in the bowl opposite
        [beyond] capture the bowl beyond an empty one
       *[never] no captures by an empty bowl
    }
setting-extra-turn =
    .meaning = { $value ->
        [on] ending in your large bowl earns another move
       *[off] no extra turns
    }
setting-relay = Relay sowing
    .meaning = { $value ->
        [on] a last seed that joins others lifts them and sows on
        [next] sow on from the bowl after the last seed
       *[off] a move stops at its last seed
    }
setting-tuzdik =
    .meaning = { $value ->
        [on] a three can make a tuzdik
       *[off] no tuzdik
    }
setting-leftovers = Leftover seeds
    .meaning = { $value ->
        [owner] leftover seeds go to their row's owner
        [last-four] the last four seeds go to whoever scored last
       *[other] leftover seeds go to the player who ran out
    }
setting-direction =
    .meaning = { $value ->
        [clockwise] sow clockwise
       *[counter-clockwise] sow counter-clockwise
    }
setting-start-bowl = The bowl that you lift
    .meaning = { $value ->
        [skipped] a full lap skips the starting bowl
        [keeps-one] one seed stays behind
       *[sown] lift every seed
    }
setting-large-bowl =
    .meaning = { $value ->
        [skipped] sow past the large bowls
       *[sown] sow into your large bowl
    }
setting-fours = Fours while sowing
    .meaning = { $value ->
        [owner] every four goes to its row's owner
        [mover] every four goes to whoever made it
       *[off] fours stay where they are
    }
setting-count = Captures by number
    .meaning = { $value ->
        [off] no captures by number
        [even] capture an even number
       *[other] capture when the last seed makes { $counts }
    }
setting-count-in =
    .meaning = { $value ->
        [both] those captures count in both rows
       *[theirs] those captures count in the other row only
    }
setting-chain =
    .meaning = { $value ->
        [on] a capture runs on to further bowls
       *[off] a capture does not run on
    }
setting-empty-row = An empty row
    .meaning = { $value ->
        [waits] the game ends when the mover has no seed
        [passes] a player with an empty row passes
        [fed] an empty row must be fed
        [spared] an empty row must be fed, and no capture may empty one
       *[ends] an empty row ends the game
    }

# $settings is a list of the meanings above.
brief-unlike = Unlike { $game }: { $settings }.
rules-changed = { $rules ->
    [one] { $rules } rule changed
   *[other] { $rules } rules changed
}

start-even = Each player has a row of { $bowls ->
    [one] { $bowls } bowl
   *[other] { $bowls } bowls
}, with { $seeds ->
    [one] { $seeds } seed
   *[other] { $seeds } seeds
} to a bowl, and an empty large bowl at the end of it.
start-azigo = Each player has a row of { $bowls } bowls, which starts with { $full ->
    [one] { $full } bowl
   *[other] { $full } bowls
} of { $heap } seeds and then a single seed. Each large bowl is a **reserve** of { $reserve }.
start-uneven = Each player has a row of bowls that hold { $counts } in the order of sowing, and an empty large bowl at the end of it.
start-clockwise = Gold moves first. The bottom row sows leftwards; the top row sows rightwards.

## The parts of a game, one sentence each, for the rules page and the lessons

rule-lift = **Sow.** Lift all the seeds from one of your bowls, and drop one in each bowl that follows, in both rows.
rule-keep-one = **Sow.** Of several seeds in one of your bowls, one stays behind; a single seed moves on. Drop one in each bowl that follows, in both rows.
rule-store-sown = Your own **large bowl** gets a seed as you pass it. Your opponent's is skipped.
rule-store-skipped = No seed is sown in a **large bowl**. Those hold only what is captured.
rule-skip-start = A **full lap** skips the bowl that it came from.
rule-relay-on = **Relay.** If the last seed falls in a small bowl that already held seeds, in either row, lift that bowl in the same way and sow on.
rule-relay-next = **Relay.** If a small bowl with seeds comes next after the last seed, lift that bowl in the same way and sow on.
rule-relay-count = A capture by number ends the relay.
rule-relay-tuzdik = A new tuzdik ends the relay.
rule-laps = A relay stops after its 500th lap, and then captures nothing.
rule-go-again = **Go again** if the last seed falls in your large bowl.
rule-fours-owner = **Fours.** A bowl that any falling seed brings to exactly four goes at once to its row's owner.
rule-fours-mover = **Fours.** A bowl that any falling seed brings to exactly four is yours at once, in either row.
rule-fours-count = If a last seed captures by number, that comes first.
rule-capture-always = **Capture.** If the last seed falls in an empty bowl of your row, it goes to your large bowl with all the seeds opposite, even if there are none.
rule-capture-opposite = **Capture.** If the last seed falls in an empty bowl of your row and there are seeds opposite, it goes to your large bowl with them. If there are none, it stays.
rule-capture-beyond = **Capture.** If the small bowl after your last seed is empty, take the seeds of the small bowl after that.
rule-capture-relay = This holds only where the relay stops.
rule-count-theirs = **Capture.** If the last seed makes { $counts } in your opponent's row, take that bowl's seeds.
rule-count-both = **Capture.** If the last seed makes { $counts } in either row, take that bowl's seeds.
even-number = an even number
rule-chain-back = **Run.** A capture by number also takes each bowl just before it, for as long as the same holds of that one.
rule-chain-on = **Run.** A capture beyond an empty bowl goes on for as long as an empty bowl is followed by one with seeds.
rule-tuzdik = **Tuzdik.** If the last seed makes three in your opponent's row, take them, and that bowl is your tuzdik, marked X. Not if you have one, if it is the row's last bowl, or if theirs has the same number.
rule-toll = Every seed that falls in a tuzdik goes to its owner's large bowl, whoever sowed it.
rule-no-captures = There are **no captures**.
rule-feed = **Feed.** If your opponent's row is empty, your move must leave a seed in it.
rule-spare = A last seed that would capture all of your opponent's seeds captures **nothing**.
rule-spare-fours = Fours are taken even so.
rule-pass = A player whose row is empty **passes** until it has a seed again.
rule-end-either = **Finish** as soon as either row is empty.
rule-end-both = **Finish** when both rows are empty.
rule-end-stuck = **Finish** when the mover has no move.
rule-end-early = The game also ends when a large bowl holds over half of the seeds, or a position repeats.
rule-end-third = With an empty row, that takes a third time.
rule-sweep-owner = Each player sweeps their own row, and the fuller large bowl wins.
rule-sweep-other = A player whose row is empty sweeps the other row; otherwise each sweeps their own. The fuller large bowl wins.
rule-last-four = A move that leaves **four seeds or fewer** in the rows gives them to whoever scored last in it, or else to its mover.
start-directions = Gold moves first. The bottom row sows rightwards; the top row sows leftwards.

azigo-sow = **Sow** only in your own row, one seed to a bowl, going round from its last bowl to its first. Of several seeds, one stays behind; a single seed moves on one bowl.
azigo-reserve = Or sow from your **reserve**: any number of its seeds, starting in your row's first bowl.
azigo-capture = **Capture.** If the bowl opposite your last seed holds { $counts }, they go to your reserve.
azigo-run = So do those of the bowl before it, back along the way you sow and round the end, until one holds another number.
azigo-no-seeds = If you have no seed in row or reserve on your turn, you have lost.
azigo-finish = **Finish.** After { moves } each, whoever has more seeds in row and reserve wins.

print = Print
print-ready = **{ $game }**: a board for real seeds, and the rules. Print it on A4 or Letter, on one side of the paper.
print-start = Put as many seeds in each bowl as the number inside it says, and sow the way that the arrows point.
print-way-back = The dotted line leads from a row's last bowl back to its first.
print-first = This side moves first
print-second = This side moves second
print-sheet = Sheet { $number } of { $sheets }
print-tape-to = Cut along this line, and tape to sheet { $number }
print-covered-by = Sheet { $number } goes here
print-joining = Print every sheet of the board at the same scale. From the second on, cut each along the dashed line at its left, lay it on the one before so that the half diamonds meet, and tape it down.
origin-azigo = Azigo is an Igbo game from Nigeria. These rules were recorded at Aro Chuku; other towns have others. We depart from tradition twice: there is a move limit, and the reserves are shown instead of hidden.

origin-oware = Oware comes from the Akan people of Ghana. This is its abapa form.
origin-mangala = Mangala is Turkey's tournament game. Its name is Ottoman, and this set of rules dates from 2009. A tournament match is five games; here each game counts alone.
origin-congkak = Congkak is played across island South-East Asia, also as Sungka, Congklak and Dakon. We depart from tradition three times: it is mostly sown clockwise, both players often start at once, and it has further rounds with burnt bowls. Starting alone, the first player can win before the second moves, so it is unrated.
origin-ayoayo = Ayoayo is a Yoruba game from Nigeria. The better-known ayò ọlọ́pọ́n is Oware. The limit of 500 laps and the ending by repetition are ours, so that every move and every game ends.

origin-togyzkumalak = Togyzkumalak is a Kazakh and Kyrgyz game, called Toguz korgool in Kyrgyzstan. The ending by repetition is ours, so that every game ends. We also sweep the rows after a win by over half, which never changes the winner.
origin-bestemshe = Bestemshe is the small Kazakh relative of Togyzkumalak. The ending by repetition is ours, so that every game ends. We also sweep the rows after a win by over half, which never changes the winner.
also-called = Also called { $names }.
origin-bohnenspiel = Bohnenspiel was played by Baltic and Prussian Germans, and described by Jahn in 1923. The ending by repetition is ours.
origin-al-manqala = Al-manqala comes from Palestine and Syria. Seeds that circle for ever are traditionally halved, where we sweep them. A row emptied by a capture sweeps too, which is our reading.
origin-vai-lung-thlan = Vai Lung Thlan is a game of the Mizo of India, described by Shakespear in 1912. The early endings are ours.
origin-nam-nam = Nam-nam comes from the Akan people of Ghana. It is traditionally played in rounds, for bowls; here there is one. The limit on laps and the early endings are ours.
origin-hoyito = Hoyito comes from the Dominican Republic. It is also played in rounds; here there is one. The limit on laps and the early endings are ours. The second player wins most games, so it is unrated.
origin-endodoi = Endodoi is a Maasai game, whose boards vary in size. The limit on laps and the early endings are ours.
origin-pallanguzhi = Pallanguzhi is a Tamil game with many local forms. It is traditionally played in rounds; here there is one, with the six seeds that Durai recorded in 1928. The limit on laps and the early endings are ours.

## House rules

house-rules = House rules
workshop-advice = Answer any of the four questions. Save gives these rules a name for the whole server.
workshop-changed = These rules differ from what is saved as **{ $name }**.
workshop-known = These are the rules of **{ $game }**.
workshop-code = In any server, give `rules` as { $code }
workshop-board = The board
    .question = What does the board look like?
workshop-sowing = Sowing
    .question = How are seeds sown?
workshop-capturing = Capturing
    .question = How are seeds captured?
workshop-end = The end
    .question = How does the game end?
workshop-more = Other changes
workshop-row-field = Seeds in each bowl, such as 1,2,3,4,5,6
workshop-try = Try it
workshop-copy = Copy to my workshop
workshop-author = By **{ $name }**
workshop-save-changes = Save changes
workshop-save-new = Save as new
workshop-remove-question = Remove **{ $name }** from this server? Games that use those rules keep them.
workshop-remove-yes = Yes, remove it
fair = Is it fair?
fair-played = **Estimate**, from { $games } games between equal computers: the first mover scores **{ $score }%**, a game usually takes { moves }, and { $draws }% are drawn.
fair-proven = { $winner ->
    [first] **Proven:** with best play the first mover wins by { $seeds }.
    [second] **Proven:** with best play the second mover wins by { $seeds }.
   *[nobody] **Proven:** with best play it is a draw.
}
fair-differs = People make mistakes, as those computers do, so expect your games to go like the estimate and not like best play.
fair-verdict = { $verdict ->
    [endless] Its games are too long to try in a few seconds.
    [over-at-once] ⚠️ This game is over almost at once.
    [never-scores] ⚠️ Nobody ever scores before the rows are swept.
    [first] ⚠️ In practice it favours the first mover.
    [second] ⚠️ In practice it favours the second mover.
    [dull] ⚠️ It is even, but dull: most games are drawn or soon over.
   *[fair] ✅ Both sides have a fair chance.
}
fair-nearby = With one change the first mover scores { $score }%: { $change }.
fair-no-nearby = I found no single change that mends it.
fair-use = Make that change
workshop-saved-by = Saved by **{ $name }**. Give its name as `rules` in a challenge.
workshop-removed = **{ $name }** is removed. Games that use those rules keep them.
refusal-rules-removed = That rule set has been removed.
workshop-presets = Start from a game
workshop-saved = Saved in this server
save = Save
save-form = Save these rules
save-form-field = A name for them
remove = Remove
challenge-anyone = Challenge anyone

## Lessons

learners-friend = Friend
exercise-heading = { $game }, { $number } of { $exercises }: { $title }
# $sowing is one of the three kinds of sowing.
exercise-did = { $fell ->
    [own] You sowed { $sowing }, and the last seed fell in your own { $bowl }.
    [across] You sowed { $sowing }, and the last seed fell in { $bowl } of the other row.
   *[store] You sowed { $sowing }, and the last seed fell in your large bowl.
}
exercise-captured = { $fell ->
    [own] You sowed { $sowing }, and the last seed fell in your own { $bowl }, capturing { $seeds }.
   *[across] You sowed { $sowing }, and the last seed fell in { $bowl } of the other row, capturing { $seeds }.
}
exercise-wrong = That is not the one, so have another try.
lesson-bao-notation = A move is written as its bowl and an arrow. A star means that it captures nothing.
lesson-welcome = Whoever gathers more seeds in their large bowl wins. Yours is beside your name.
lesson-side = { $row ->
    [top] You have the top row, which sows leftwards.
    [top-clockwise] You have the top row, which sows rightwards.
    [bottom-clockwise] You have the bottom row, which sows leftwards.
   *[bottom] You have the bottom row, which sows rightwards.
}
lesson-other = Learn another game
lesson-title = { $topic ->
    [sow] Sow
    [large-bowl] Go round
    [full-lap] A full lap
    [relay] Relay
    [go-again] Go again
    [fours] Fours
    [capture] Capture
    [count] Capture by number
    [run] Capture a run
    [tuzdik] Make a tuzdik
    [toll] Feed your tuzdik
    [feed] Feed
    [spare] Spare
    [pass] Pass
    [last-four] The last four
   *[finish] Finish and count
}
lesson-goal = { $topic ->
    [sow] **Press { $bowl }.**
    [large-bowl] **Sow the one bowl that reaches the other row.**
    [full-lap] **Sow the one bowl that goes all the way round.**
    [relay] **Find the move that starts a relay.**
    [go-again] **Find the bowl whose seeds reach your large bowl exactly.**
    [fours] **Find the move that makes a four.**
    [capture] **Find the move that captures in this way.**
    [count] **Find the move that captures in this way.**
    [run] **Find the move that captures a run.**
    [tuzdik] **Find the move that makes a tuzdik.**
    [toll] **Sow a seed into your tuzdik.**
    [feed] **Play the one move that does.**
    [spare] **Find the move that would take them all, and see.**
    [pass] **Find the move after which your friend must pass.**
    [last-four] **Find the move that leaves so few.**
   *[finish] **Find the move that ends the game and wins it.**
}
course-done = You are ready. Try `/mancala computer`, or `/mancala challenge` a friend.
course-short = A good first game is the short form: { $settings }.
course-play-short = Play a short game
course-variants = A lesson has a small board of its own. The Rules button on any board has that game's size and limits.
try-again = Try again

lesson-azigo-sow = Sow
    .task = This lesson uses eight bowls a side. You have the bottom row, and sow rightwards along it. One seed stays behind, unless it is the only one. **Press A.**
    .praise = One seed stayed, and four fell in B, C, D and E.
lesson-azigo-round = Go round
    .task = You sow only in your own row. After its last bowl comes its first. **Sow the bowl that comes round to A.**
    .praise = The seeds fell in H, A and B. None ever goes to the other row.
lesson-azigo-capture = Capture
    .task = **Capture the seeds in E.**
    .praise = Captured seeds go to your reserve, the large bowl beside your name.
lesson-azigo-reserve = The reserve
    .task = Now you have the top row, which starts at H and sows leftwards. You may sow any number of seeds from your reserve, beginning in that first bowl. **Press Reserve, and sow just enough to capture the seeds in E.**
    .praise = Four seeds: H, G, F, E. The seeds opposite are yours.
lesson-azigo-finish = Finish
    .task = You have the bottom row again. A player with no seed in row or reserve has lost. **Take your friend's last seeds.**
    .praise = You win. Most games end instead at the move limit, when whoever has more in row and reserve wins.

## Settings

settings-title = Your settings
settings-board = Board: { $state }
settings-notifications = Notifications: { $state }
settings-still = a still picture
settings-everywhere = These hold in every server. Your style applies to your own board, or to the shared one if you have none.
state-on = on
state-off = off
switch-reminders = Reminders
    .about = a message when a slow game awaits you, or has ended
switch-turn-pings = Turn pings
    .about = a message as soon as it is your move
switch-text-board = Text board
    .about = the counts in text beside the picture, in your games
switch-turn-board = Turning board
    .about = between people, whoever is to move has the bottom row
switch-data-saver = Data saver
    .about = your games are played by text alone, with no pictures
switch-moving-board = Moving board
    .about = each turn is sown seed by seed, except on a clock for the whole game
switch-dms = Boards by DM
    .about = each turn of a slow game comes to you as a board of your own
dms-offer = Next time, would you like each turn sent to you? It comes by DM, on a board from your own side. I ask only once; `/mancala settings` has it too.
dms-hello = Your turns in slow games will come here. `/mancala settings` stops them.
dms-stopped = { $you }, I could not send you a DM about your game against **{ $opponent }**, so your boards by DM are now off.
refusal-dms-closed = I could not send you a DM, so your boards stay in their channels. Allow direct messages from a server that we share, in its Privacy Settings, and try again.
refusal-dm-failed = Discord is not taking my DMs just now, so nothing has changed. Please try again in a minute.
refusal-pool-off = Whoever runs this bot has turned off finding opponents. `/mancala challenge` and `/mancala computer` still work.
refusal-barred = Whoever runs this bot has barred you from the pool. `/mancala help` says how to reach them.
refusal-pool-dms-closed = I could not send you a DM, and that is where your boards would come, so I am not looking. Allow direct messages from a server that we share, in its Privacy Settings, and try again.
refusal-not-rated = The pool plays rated games only, and that one is unrated. `/mancala challenge` plays any.
refusal-pool-private = A game from the pool is never posted in a channel.
refusal-avoided = You have asked never to be paired with them again.
refusal-in-quick-game = You have a quick game going on. Finish it first: `/mancala board` shows it.
refusal-rematch-asked = You have offered that rematch already. `/mancala find` looks for a new opponent.
my-side = My side
export = A copy of my data
export-ready = Here is everything that I store about you. Times are seconds since 1970.
export-part = Your games do not fit in one file. Press Next for more of them. Times are seconds since 1970.
export-last = This is the last file of your data.
export-description = Your data
forget = Forget me
forget-question =
    Forget you everywhere? This resigns your open games, closes your challenges, and removes your id and names from my records. Your ratings go with them. It cannot be undone.
    -# Messages that are already in Discord stay there. If you have played in the pool, a hash of your id stays with those games for 30 days, in case of a report.
forget-yes = Yes, forget me
forget-failed = I could not reach my records, so only part of that may be done. Please press the button again in a moment.
forgotten-already = I no longer know you, so there is nothing more to forget.
forgotten = Done: { $games ->
    [one] { $games } game
   *[other] { $games } games
} resigned, and I no longer know you. You are welcome back as someone new.

## Moderation

pairing = { $south } v { $north }
cancelled = Nothing was changed by this press.
abort-which = Which game shall I stop? These are the newest; `player` narrows the list.
abort-nothing = There is no open game to stop.
abort-question = Stop the game between **{ $south }** and **{ $north }**? It ends with no result, and cannot be resumed.
abort-yes = Yes, stop it
aborted = The game is stopped, with no result.
void-which = Which result shall I void? These are the newest; `player` narrows the list.
void-question = Void **{ pairing }**? { $result } The season's ratings are recounted without it. It cannot be undone.
void-yes = Yes, void it
void-all = Void all of their results
void-all-question = Void every rated game and tournament result of **{ $name }**, in every season? Ratings and tournament standings are recounted without them. It cannot be undone.
void-all-yes = Yes, void them all
voided = { $results ->
    [one] { $results } result
   *[other] { $results } results
} voided, and the ratings recounted.
unrank-which = Whom shall I take off the leaderboard? These are the highest; `player` finds anyone, by name or by id.
pick-a-player = Pick a player
unrank-question = Take **{ $name }** off the leaderboard? Every result stands, and they come back with their next rated game.
unrank-yes = Yes, take them off
unranked = **{ $name }** is off the leaderboard until their next rated game.
season-question = End season { $season }? Everyone starts again from 1500, and the old table stays on the leaderboard.
season-yes = Yes, start a new season
season-begun = Season { $season } has begun.
default-rules = This server's default rules are **{ $game }**.
default-rules-unrated = This server's default rules are **{ $game }**. Games under them are unrated.
erase-question = Erase this server's games, open ones too, with its ratings, seasons, saved rules and players? It cannot be undone.
erase-yes = Yes, erase everything
erased = Everything that I stored for this server is erased.
message-erased = This is closed: a moderator has erased this server's data.

## Help

help =
    ### Mancala with friends
    Pick one of your bowls, and its seeds are sown one by one round the board. The fuller large bowl wins.
    `/mancala play` your games, open challenges, a new game
    `/mancala learn` a two-minute lesson
    `/mancala board` brings your game back to the bottom

help-play =
    {"**"}Play**
    `/mancala play` your games, open challenges, a new game
    `/mancala challenge` a friend, or anyone
    `/mancala find` an opponent from any server
    `/mancala computer` five levels, beginner to perfect
    `/mancala crowd` the whole channel votes on each move
    `/mancala board` brings your game back to the bottom
    `/mancala puzzle` a new one every day
    -# More, on a board, offers a draw, asks for a take-back or resigns.
    .label = Play

help-learn =
    {"**"}Learn**
    `/mancala learn` a two-minute lesson
    `/mancala rules` Mancala, Oware, Togyzkumalak and more
    `/mancala study` any position or game, move by move
    `/mancala train` your own mistakes, as exercises
    `/mancala house-rules` invent your own
    .label = Learn

help-climb =
    {"**"}Climb**
    `/mancala tournament` your next game, and the standings
    `/mancala leaderboard` this server's table
    `/mancala profile` a rating and record
    `/mancala history` replay and review old games
    `/mancala settings` language, reminders, your data
    .label = Climb

help-moderator =
    {"**"}Moderate**
    `/mancala-admin tournament` holds one that runs itself
    `/mancala-admin leaderboard` posts one that stays up to date
    `/mancala-admin puzzle` posts it here every day
    `/mancala-admin abort` stops a game
    `/mancala-admin void` takes back results
    `/mancala-admin unrank` takes someone off the table
    `/mancala-admin season` starts a new one
    `/mancala-admin rules` sets the server's default
    `/mancala-admin language` sets the server's language
    `/mancala-admin erase` erases the server's data
    .label = Moderate

## When something has gone wrong

database-failed = I could not reach my records, so nothing has changed. Please try again in a moment.
broke = Something went wrong on my side. Your game is safe; please try again.
no-files = Discord will not take a file from me here. Try again in another server, or in a direct message with me.
was-slow = Sorry for the wait. Here it comes.
too-slow-for-a-form = I was too slow to open the form. Please press again.

## Refusals

refusal-unreadable = I do not recognise that. `/mancala board` brings up your game, and `/mancala help` shows the rest.
refusal-no-such-game = I have no record of that game. `/mancala challenge` starts a new one.
refusal-damaged = My record of that game is damaged, so it cannot be shown or go on. `/mancala challenge` starts a new one.
refusal-busy = I am very busy just now, and nothing has changed. Please try again in a moment.
refusal-too-much-at-once = You have asked for a lot at once, so I have left this one out. Try again when the others are answered.
refusal-too-many-files = I have sent you a lot of large files just now. Try again in a few minutes.
refusal-in-hand = I am on it. The answer to your first press is coming.
refusal-challenged-self = You cannot challenge yourself. Name a friend, leave `opponent` empty for anyone, or try `/mancala computer`.
refusal-challenged-bot = Other bots cannot press my buttons. Name a person, or try `/mancala computer`.
refusal-own-challenge = This is your own challenge. Wait for an answer, or press Edit to change or withdraw it.
refusal-not-your-challenge = This challenge is for someone else. `/mancala challenge` makes your own.
refusal-not-challenger = Only the challenger can withdraw this, or change its terms.
refusal-open-to-all = This challenge is open to anyone, so there is no need to decline it.
refusal-just-challenged = You have just made that challenge, and it is still open.
refusal-just-started = You have just started that game. `/mancala board` brings it up.
refusal-hidden = Discord would show this to you alone here, so nobody else could see it. Try a channel where you may post and use external apps, or a direct message with your friend.
refusal-too-many-challenges = You have { $most } open challenges, which is the limit. Withdraw one first.
refusal-too-many-games = You have { $most } open games, which is the limit. Finish one first; `/mancala board` lists them.
refusal-challenger-too-busy = The challenger has { $most } open games, which is the limit. Try again when one has finished.
refusal-spectator = You are watching this game. `/mancala challenge` starts your own.
refusal-not-your-turn = It is not your turn yet.
refusal-your-move = It is your move, so pick a bowl. That shows that you are here.
refusal-forfeited = You have forfeited this game. `/mancala tournament` shows what comes next.
refusal-moved-on = The game has moved on, so this press changed nothing. The board shows how it stands.
refusal-game-over = That game is over.
refusal-game-not-over = That is only for finished games.
refusal-not-a-number = "{ $typed }" is not a number of seeds. Write one in digits, such as 3.
refusal-no-open-games = You have no open game here. `/mancala challenge` or `/mancala computer` starts one.
refusal-brought-already = You have moved the board once in this turn, and your opponent's clock is running. You can move it again after their move.
refusal-no-hints = Hints are only for games against the computer.
refusal-no-moves-yet = No move has been made yet.
refusal-own-offer = That is your own offer. Wait for an answer, or press Decline to withdraw it.
refusal-offer-pending = There is an offer on the board already. It needs an answer first.
refusal-offered-already = You have made an offer in this position. You can make another after the next move.
refusal-offers-used-up = { $most } of your offers have gone unaccepted, which is the limit for one game.
refusal-nothing-to-take-back = You have not moved yet, so there is nothing to take back.
refusal-rematch-offered = A rematch has been offered already. Look for it below, or use `/mancala challenge`.
refusal-rematch-begun = That rematch has begun already. `/mancala board` brings up your games, and `/mancala challenge` starts another.
refusal-rematch-there = I cannot post where that game was played. Press Rematch on its board there.
rematch-posting = I am posting your rematch in { $channel }.
refusal-shared-already = This game's replay has been shared already.
refusal-opponent-gone = Your opponent is no longer in my records. `/mancala challenge` starts a new game.
refusal-no-random-start = These rules have no random start. Leave out `start`, or choose another game.
refusal-no-level-start = Level boards are proven only for `mancala` and `kalah`, at their usual size.
refusal-large-handicap = In this game the largest `handicap` is { $most }, either way.
refusal-needs-server = That needs a server that has added the bot. You can still play here, unrated.
refusal-bot-missing = This server has my commands but not the bot, so I cannot remind players, update a board by myself, run tournaments or post the daily puzzle. Someone with Manage Server can add the bot: <{ $link }>
refusal-not-moderator = That is for moderators: it needs the Manage Server permission.
refusal-not-host = That is for hosts and moderators: it needs the Manage Events or Manage Server permission.
refusal-no-such-entrant = That person is not in this tournament.
refusal-removed = A host has removed you from this tournament.
refusal-not-author = Only its author or a moderator can change or remove that rule set.
refusal-default-rules = Those rules are this server's default, so only a moderator can change them. You can save yours under a new name.
rules-bad-row = "{ $typed }" is not a row. Write 1 to 20 counts from 0 to 12, not all zero, such as row=1,2,3,4,5,6.
rules-row-and-size = Give either row, or bowls and seeds: an uneven row has its own counts.
rules-bad-code = "{ $typed }" is not a whole code. Copy it again.
refusal-bad-name = A name needs 1 to { $most } characters. Press Save to try another.
refusal-name-is-rules = That name already reads as rules. Press Save to try another.
refusal-name-taken = This server has rules of that name already. Press Save to try another.
refusal-too-many-house-rules = This server has { $most } saved rule sets, which is the limit. Remove one first.
refusal-nothing-to-void = There is no rated result to void.
refusal-nobody-ranked = I find nobody like that on the leaderboard.
refusal-unfinished = I have begun, and lost touch with my records. I will finish by myself when they are back.
refusal-study-gone = That study board has expired, as each does after a week unused. `/mancala study` or Review opens another.
refusal-still-playing = That position belongs to a game that you are playing against a person. Study it when the game is over.
refusal-still-puzzling = That would give away a puzzle that you have not finished. `/mancala puzzle` has today's.
refusal-other-line = You have tried another line since then. Ask again from the study board.
refusal-exercise-gone = I no longer have that exercise. `/mancala train` opens another.
refusal-no-clear-mistake = Looking more closely, I find no clear mistake of yours in that game to try now.
refusal-no-best-move = No move is clearly better than another there, so there is nothing to find.
refusal-position-shared = You have shared that position here already.
refusal-share-gone = That position no longer takes answers.
refusal-channel-has-crowd = A crowd is playing in this channel already: { $link }
refusal-no-such-vote = I cannot use "{ $typed }" for `vote`. Give a time with its unit, from `15s` to `1d`, such as `30s` or `5m`.
refusal-teams-have-no-level = With `teams` the computer does not play, so leave out `level`.
refusal-vote-closed = That vote has closed, so this one does not count. The board shows the next in a few seconds.
refusal-other-team = You are on the other team. You can vote when it is to move.
refusal-not-starter = Only whoever started this game, or a moderator, can stop it.
refusal-crowd-is-playing = That position belongs to a game that a crowd is playing. Study it when the game is over.
refusal-no-more-puzzles = You have tried every practice puzzle. There is a new daily one tomorrow.
refusal-puzzle-shared = You have shared this result already.
refusal-card-shared = These rules were shared here in the last ten minutes.
refusal-no-such-zone = I know no time zone "{ $typed }". Write a large city near you, an offset such as `UTC+1`, or the time on your clock now.
refusal-which-zone = "{ $typed }" does not settle the time zone. Give one as `zone`: { $choices }.
refusal-cannot-post = I cannot post boards here by myself. I need View Channel, Send Messages and Attach Files, and a place that is not a private thread.
refusal-no-such-time = I cannot read "{ $typed }" as a time. Write one such as `90m`, `20:00` or "friday 8pm", or paste a Discord timestamp.
refusal-time-too-far = That time is too far off. The most, in days, is { $most }.
refusal-which-time = Nothing was posted. Use the command again, with the time that you mean as `starts`.
doubt-wait-or-clock = Is that a wait, or a time of day?
doubt-date = That date can be read in two ways. Which is the day, and which the month?
doubt-zone = Several time zones go by that name. Which do you mean?
doubt-span = That is two times, and I need only the start. When is it?
doubt-half-of-day = Is that before noon, or after?
doubt-hour = At what hour? Give the time of day in full.
doubt-night = Is that the night before that day, or the night after?
doubt-week = Is that this week, or next?
doubt-weekday = That date falls on another day of the week. Which do you mean?
doubt-clocks-change = The clocks change then, so that time is skipped or comes twice. Which do you mean?
doubt-past = That time is past. When do you mean?
refusal-long-tournament-name = A tournament's name has { $most } characters at most.
refusal-too-many-tournaments = This server has { $most } open tournaments, which is the limit. Cancel one first.
refusal-no-tournament = I find no tournament here. A moderator can make one with `/mancala-admin tournament`.
refusal-tournament-over = That tournament is over.
refusal-tournament-full = That tournament has { $most } players, which is the limit.
refusal-last-round = The last round has begun, so it is too late to join.
refusal-field-closed = This format takes no new players once it has begun.
refusal-knocked-out = You are out of this tournament.
refusal-rounds-are-fixed = `rounds` is for Swiss tournaments. In the other formats the number of players decides it.
refusal-arena-options = An arena needs a quick `pace`, such as `blitz` or `10+5`, and has no `rounds`, `games` or `pause`.
refusal-minutes-of-arena = Only an arena has `minutes`.
refusal-cannot-mention = You could not mention that role yourself, or it is everyone, so nothing was posted.
refusal-bot-cannot-mention = I could not ping that role, so nothing was posted. Let anyone mention it, or let me mention all roles here.
refusal-too-late-to-leave = You have moved in this game, so you can only resign it. You can leave before your first move in the next.
refusal-no-such-pace = I cannot read "{ $typed }" as a clock. Write `blitz`, `live`, `daily` or `relaxed`; minutes plus seconds from `1+0` to `180+180`; or days a move from `1d` to `14d`.
refusal-which-pace = "{ $typed }" does not say whether it is minutes or days. Give the clock in full as `pace`: { $choices }.
refusal-not-entered = You are not in this tournament, so nothing has changed.
refusal-too-few-to-start = It needs two players before it can start.
refusal-no-take-backs = Moves cannot be taken back in a tournament.
refusal-not-beaten = That is for the player who can no longer catch up. To resign, press More.
refusal-no-such-season = This server has no such season.

illegal-game-over = That cannot be played: the game is over.
illegal-no-such-bowl = That cannot be played: this board has no bowl { $bowl }.
illegal-empty-bowl = That cannot be played: bowl { $bowl } is empty.
illegal-must-feed = That cannot be played: the other row is empty, so the move must reach it.
illegal-must-leave-seed = That cannot be played: the other row is empty, so the move must leave a seed in it.
illegal-no-reserve = That cannot be played: only Azigo has a reserve to sow from.
illegal-empty-reserve = That cannot be played: the reserve is empty.
illegal-reserve-holds = That cannot be played: sow at least 1 seed, and no more than the { $seeds } in the reserve.

# $choices is a list of words that can be typed.
rules-blank = Name the rules: { $choices }.
rules-unknown = There are no rules called "{ $typed }"; try { $choices }.
rules-unknown-setting = { $game } has no setting "{ $typed }"; try { $choices }.
rules-no-value = "{ $typed }" needs to be a setting and its value, such as bowls=8.
rules-not-between = { $setting } may be a number from { $least } to { $most }, not "{ $typed }".
rules-not-even = { $setting } may be an even number from { $least } to { $most }, not "{ $typed }".
rules-not-among = { $setting } may be { $choices }, not "{ $typed }".
rules-twice = { $setting } is given twice, with different values.

## The commands' descriptions, and their options'. Each is at most 100 characters.

option-rules = A game, a name saved here, or rules such as: kalah seeds=6
option-bowls = Bowls in each row
option-seeds = Seeds in each bowl at the start
option-start = The first board: standard, random, or proven level
option-handicap = Seeds for the other side's large bowl; below zero, for yours
option-pace = The clock, such as blitz, 7+3 or 3d; a week a move if left out
option-zone = A city, UTC+1, or the time on your clock now; the server's time zone if left out
option-whose = Whose; yours if left out
choice-pace = { $name ->
    [blitz] blitz: { $pace }
    [live] live: { $pace }
    [daily] daily: { $pace }
   *[relaxed] relaxed: { $pace }
}
choice-first = { $first ->
    [me] me
    [opponent] opponent
   *[random] random
}

command-mancala = Play mancala
command-on-member = Challenge to mancala
command-mancala-play = Start here: your games, open challenges, a friend or the computer
command-mancala-find = Find an opponent of your strength, from any server
    .rules = Any rated game
    .pace = The clock; a day a move if left out
command-mancala-challenge = Challenge a friend, or anyone
    .start = { option-start }
    .handicap = { option-handicap }
    .opponent = Whom to play; anyone may accept if left out
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .rated = Whether it counts for the leaderboard; yes if left out
    .first = Who moves first; naming someone makes the game unrated
    .games = Play a match of so many games, with the seats alternating
command-mancala-computer = Play the computer, from beginner to perfect
    .start = { option-start }
    .handicap = { option-handicap }
    .level = How well it plays; easy if left out
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .first = Who moves first; you if left out
command-mancala-crowd = Let the whole channel vote on each move
    .rules = { option-rules }
    .level = How well it plays; easy if left out
    .teams = Two teams play each other, in place of the computer
    .vote = How long each vote lasts, from 15s to 1d; two minutes if left out
command-mancala-board = Bring your game to the bottom of this channel
command-mancala-puzzle = Find the move that wins: a new position every day
    .rules = Mancala, Azigo, Oware or Togyzkumalak; the server's game if left out
command-mancala-train = Try again where you went wrong in your own games
    .rules = { option-rules }
command-mancala-tournament = See your next tournament game, and the table
command-mancala-leaderboard = Show this server's ratings
command-mancala-profile = Show a rating, its graph, and a record
    .player = { option-whose }
command-mancala-history = Open finished games, to replay and review them
    .player = { option-whose }
command-mancala-study = Step through a game or a position, and see what each move is worth
    .rules = { option-rules }
    .position = Where to start, such as: 4,4,4,4,4,4/4,4,0,5,5,5 0/1 south
    .moves = Moves in any notation, such as: C F A, or FfBe, or 1. 87 87
    .file = A record to open: Oware's .ogn, or Togyzkumalak as on PlayOK
command-mancala-rules = Read the rules of any game
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-learn = Learn to play in two minutes
    .rules = { option-rules }
command-mancala-house-rules = Invent rules, and save them for this server
    .rules = { option-rules }
command-mancala-settings = Your language, reminders, the text board, and your data
command-mancala-help = See what the bot can do

command-mancala-admin = Moderate mancala in this server
command-mancala-admin-tournament = Hold a tournament in this channel
    .minutes = How long an arena lasts; 45 if left out
    .start = { option-start }
    .name = What to call it
    .rules = { option-rules }
    .pace = The clock, such as 7+3 or 3d; blitz if left out
    .starts = Such as: in 2 hours, 20:00, friday 8pm; in 15 minutes, or a day at a slow pace, if left out
    .rounds = How many rounds of a Swiss; enough for the players if left out
    .games = Games in each pairing; 2, with the seats swapped, if left out
    .weekly = Whether to repeat it every week
    .zone = { option-zone }
    .format = Swiss if left out
    .pause = A wait between rounds; none if left out
    .role = A role to mention when it is announced
command-mancala-admin-leaderboard = Post a leaderboard in this channel that keeps itself up to date
command-mancala-admin-puzzle = Post the puzzle in this channel every day, or stop that
    .hour = The hour of the day; 9 if left out
    .zone = { option-zone }
command-mancala-admin-abort = Stop a game, with no result
    .player = List only this player's games
command-mancala-admin-void = Void a result, or all of a player's, and correct the ratings
    .player = List only this player's results
command-mancala-admin-unrank = Take someone off the leaderboard, and keep their results
    .player = Whom; pick from the top of the table if left out
command-mancala-admin-season = Start a new season
command-mancala-admin-rules = See or set the rules that a challenge offers by default
    .start = { option-start }
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-admin-language = Choose the language of boards, tables and notices in this server
command-mancala-admin-erase = Erase everything stored for this server

## Bao and Ô ăn quan

game-bao = Bao
    .blurb = the Swahili game on four rows
game-kujifunza = Bao la Kujifunza
    .blurb = Bao for learners, with every seed on the board (unrated)
game-o-an-quan = Ô ăn quan
    .blurb = the Vietnamese game: sow either way, and take the mandarins
setting-young =
    .meaning = { $value ->
        [taken] a mandarin can be captured with any number of seeds
       *[spared] a mandarin with fewer than five seeds is spared
    }
rules-no-settings = { $game } has no settings to change.
# On a button, after the bowl's name and an arrow. Keep them short.
way = { $way ->
    [left] left
    [right] right
    [left-end] left end
   *[right-end] right end
}
way-stop = stop in the house
way-safari = sow on from the house
way-menu = Choose a bowl and a direction
# $steps is a chain of bowls, such as "A7 → B5 → a4 (−3)".
way-route = Lap by lap: { $steps }.
bao-task = { $task ->
    [add-capture] Add a seed from the reserve and capture.
    [add-choose] Add a seed from the reserve and capture. Choose the end to sow the captured seeds from.
    [add] No capture is possible: add a seed from the reserve, and sow that bowl.
    [capture] A capture is possible, so it must be made.
   *[sow] No capture is possible: sow a bowl either way.
}
house-lost = The house of { $name } is gone.
came-home = The move stopped in the house.
blocked = { $bowl } is blocked for one move.
mandarin-taken = That includes a mandarin, worth 10.
mandarin-young = The mandarin has fewer than five seeds, so it is spared.
refilled = { $name } pays 5 to refill an empty row.
finish-empty-front = { $name } has no seed in the front row.
finish-no-move = { $name } has no move.
finish-empty-ends = Both ends are empty.
finish-cannot-refill = { $name } has an empty row, and the large bowls hold too few seeds to refill it.
description-houses = Houses: { $bowls }.
description-ends = Left end { $left }, right end { $right }. M is a mandarin.
illegal-needs-way = That cannot be played: in this game a move needs a direction, such as `C>` or `A7<`.
illegal-no-way = That cannot be played: in this game a move has no such direction.
illegal-must-capture = That cannot be played: a capture is possible, so one must be made.
illegal-not-allowed = That cannot be played: it is not one of the legal moves.
record-which-way = That bowl can be played both ways, so add `<` or `>`.
position-bao-shape = A position of Bao is four rows of eight, the reserves, the houses, the blocked bowl and the mover. It ends like `22/22 H/H - south`.
position-other-board = That position is on another game's board. Give the `rules` that it is from.
position-unreachable = No game of these rules has those reserves, houses, blocked bowl and seeds.
refusal-no-handicap = This game is not won by seeds, so it has no `handicap`.
start-bao = Each player has a front row (A) and a back row (B) of eight, numbered from their own left. Front bowls 5, 6 and 7 start with 6, 2 and 2 seeds, and each reserve with 22.
start-kujifunza = Each player has a front row (A) and a back row (B) of eight, numbered from their own left. Every bowl starts with two seeds.
start-o-an-quan = Two rows of five bowls, with five seeds in each, make a ring with two ends. Each end starts with a mandarin, worth ten seeds, which is never sown.
print-start-ways = Put as many seeds in each bowl as the number inside it says.
print-start-ring = M is a mandarin: use a large stone. Keep what you capture beside you.
# Each of these is a step of the lesson. Its rule is also on the rules page.
ways-sow = Sow
    .rule = Lift a bowl of two or more, and sow it either way round your own two rows, one seed to a bowl.
    .task = You have the two bottom rows. **Sow round the corner, into the back row.**
ways-relay = Sow on
    .rule = If the last seed falls among others, lift them all and sow on, until a last seed lies alone.
    .task = **Find the move that sows on.**
ways-capture = Capture
    .rule = If you first sow at most 15, and the last falls in an occupied front bowl that faces seeds, capture those. You must if you can, and later laps can capture too. Any other move is a **takasa**: it never captures, and starts in the front row if it can.
    .task = **Capture the five seeds.**
ways-kimbi = The ends
    .rule = Sow captured seeds along your front row from one end: the left after a capture at bowl 1 or 2, the right at 7 or 8, and otherwise the one that keeps your direction.
    .task = **Capture so that the seeds come in from the right end.**
ways-win = Win
    .rule = You lose with an empty front row, or with no move. An end bowl that is alone in its front row is sown inwards.
    .task = **Empty the other front row in one move.**
ways-namua = The reserve
    .rule = In the full game you start each move by adding a seed from your reserve to an occupied front bowl, while it lasts. If you can, choose one that faces seeds, and capture them; from bowls 3 to 6, choose the end too.
    .task = **Capture, and sow from the right end.**
ways-takasa = No capture
    .rule = If none faces seeds, add the seed and sow that bowl. With no house, choose a bowl of two or more if you can.
    .task = **Sow to the right.**
ways-house = The house
    .rule = The square bowl is your **house** until it is emptied, or until a capture once the reserves are spent. Before then, with six or more, it stops a takasa, and a capturing move may stop there or sow on. It starts a takasa only if it is alone, and then sows just two.
    .task = **Capture, and keep your house.**
ways-takasia = Block a bowl
    .rule = With no reserve, a takasa that threatens just one bowl, and allows no capture, **blocks** it for a move: it cannot be lifted, and a lap that ends there stops. A house is exempt, and so is a front row's only bowl with seeds, or with two or more.
    .task = **Block a4.**
ways-ring = Sow
    .rule = Sow one of your bowls either way round the ring. If the next place is a bowl with seeds, sow that on. If it is an end that holds anything, stop.
    .task = You have the bottom row. **Find the move that sows on.**
ways-beyond = Capture
    .rule = If the next place is empty, capture whatever lies beyond it. Go on while an empty place and a full one follow.
    .task = **Capture four seeds.**
ways-mandarin = The mandarins
    .rule = An end is captured with its mandarin, which is worth ten.
    .task = **Capture a mandarin.**
ways-ends = The end
    .rule = If your row is empty, pay five to put a seed in each bowl, on credit if need be. Play stops when both ends are empty, or when the two large bowls together cannot pay. Each row then goes to its owner, and the fuller large bowl wins.
    .task = **End the game, and win.**
bao-notation = `A7<*` is front bowl 7, to its owner's left, as a takasa. Reviews count the lead in seeds held, and a won game as 64.
origin-bao = Bao belongs to the Swahili coast and Zanzibar. We depart from tradition twice: a move of over 500 laps is illegal, and a repeated position is a draw. Its players call the stage with a reserve **namua**, the next **mtaji**, an end bowl **kichwa**, and sowing on from the house **safari** (+).
origin-kujifunza = This is how Bao is learnt. The limit of 500 laps and the draw by repetition are ours. The first mover can force a win, so it is unrated.
origin-o-an-quan = Ô ăn quan is Vietnamese. We play one round, sell no fields, and stop if a position comes round again. In `C>` the arrow points towards E.
