### Standard Igbo, in the Ọnwụ orthography. Model-made, and unchecked by native speakers.
###
### seed = okwe                     bowl = ụlọ ("house")
### large bowl = ọba ("barn")       reserve = nchekwa
### row = ahịrị                     board = bọọdụ
### sow = kụọ                       capture = rie ("eat")
### sweep = kpokọta                 relay = nnyefe
### move = nzọụkwụ                  draw = ọhara
### challenge = ịma aka             resign = chịlie aka
### rating = ogo                    puzzle = agwụgwa
### tournament = asọmpi             round = agba
### bye = ezumike                   void = kwatuo
### the pool = ọgbọ                 arena = arena
### even number = ọnụọgụ na-eke abụọ
### tuzdik, atsyrau, Swiss, Buchholz and the games' names are kept as they are.
###
### Sources, read in excerpt:
### https://mancala.fandom.com/wiki/Azigo (okwe for the seeds)
### https://ludii.games/data.php?gameId=206 (okwe)
### http://obododimma-oha.blogspot.com/2019/03/playing-endlessly.html (the holes are "houses";
### it gives only the English, so ụlọ is a translation of that)
### All the other words are the translator's own choice.

## The language

language-name = Igbo
decimal-mark = .
language-menu = Asụsụ
language-automatic = Dịka ọ dị na Discord
language-caveat = Ọ bụ AI mere ntụgharị ndị a, ndị nwe asụsụ ndị ahụ enyochabeghị ha.
language-server = Ihe onye ọ bụla na-ahụ ebe a dị n'asụsụ **{ $language }**. Azịza nzuzo na-adị n'asụsụ onye nwe ya.
language-hint = Ihe onye ọ bụla na-ahụ na sava a dị na Bekee. Ị nwere ike iji `/mancala-admin language` họrọ asụsụ ya.

## Names and lists

former-player = Onye egwu pụrụ apụ
namesake = { $name } ({ $username })
unnamed-player = Onye egwu
computer = Kọmputa ({ $level })
computer-strongest = Kọmputa (kacha ike)
computer-short = Kọmputa
level = { $level ->
    [beginner] onye mmụta
    [easy] mfe
    [medium] etiti
    [hard] siri ike
   *[perfect] zuru oke
}
list-and = { $items } na { $last }
list-or = { $items } ma ọ bụ { $last }
moves = nzọụkwụ { $moves }
more-players = mmadụ { $players } ọzọ
date = { $day }/{ $month }/{ $year }
cancel = Kagbuo
go-back = Azụ
pick-a-game = Họrọ egwuregwu

## The terms of a game

rated = Nwere ogo
deal = { $deal ->
    [random] Mmalite enweghị usoro
    [level] Mmalite hà nhata: egosiri na egwu kacha mma na-aha nhata
   *[standard] Mmalite nkịtị
}
deal-not-level = Mmalite enweghị usoro, n'ihi na mkpụrụ mbido anaghị ekwe ka ọ haa nhata
deal-levelled = Ka ọ hara nha, { $name } ji { $seeds } malite
handicap = Mkpụrụ mbido maka { $name }: { $seeds }
handicap-none = Enweghị mkpụrụ mbido
handicap-offer = **{ $name }** emeriela ugboro atọ n’usoro. Ka e mee ka egwu ọzọ hà nhata?
handicap-yes = Ee, mee ka ọ hà
whoever-accepts = onye ga-anabata
pace-live = nkeji 2 kwa nzọụkwụ
pace-whole = { $seconds ->
    [0] nkeji { $minutes } onye ọ bụla
   *[other] nkeji { $minutes } onye ọ bụla, na sekọnd { $seconds } kwa nzọụkwụ
}
pace-days = { $days ->
    [1] otu ụbọchị kwa nzọụkwụ
    [7] otu izu kwa nzọụkwụ
   *[other] ụbọchị { $days } kwa nzọụkwụ
}
unrated = { $reason ->
    [asked] Enweghị ogo, dịka a họọrọ
    [no-server] Enweghị ogo: ogo chọrọ sava tinyerela bot a
    [house-rules] Enweghị ogo: iwu nke anyị
    [lopsided] Enweghị ogo: mmalite na-akara otu akụkụ mma nke ukwuu
    [first-named] Enweghị ogo: a họọrọ onye ga-ebu ụzọ
    [played-enough] Enweghị ogo: naanị egwuregwu ogo ise mbụ mmadụ abụọ gwuru n'ụbọchị ka a na-agụ
    [too-short] Enweghị ogo: a na-agụ egwuregwu n'ọgbọ naanị ma onye ọ bụla mee nzọụkwụ abụọ
    [handicap] Enweghị ogo: otu akụkụ nwere mkpụrụ mbido
    [crowd] Enweghị ogo
   *[set-up] Enweghị ogo: o si na bọọdụ ọmụmụ
}

## The lobby

lobby-title = Gwuo mancala
lobby-games = O ruola gị n'ime **egwuregwu { $games }**.
lobby-challenges = I nwere ike ịnabata **ịma aka { $challenges }**.
lobby-tournament = Asọmpi emepeela: **{ $name }**.
lobby-newcomer = Ị bụ onye ọhụrụ? **Otu e si egwu** na-ewe nkeji abụọ.
lobby-choices = Egwuregwu ọhụrụ ga-abụ **{ $game }**: { $pace }.
lobby-remembers = Ana m echeta ihe ị họọrọ.
lobby-terms = Egwuregwu na ọsọ
lobby-done = O zuola
lobby-offers = Otu arịrịọ na-eche azịza gị.
lobby-ended = Mgbe ị na-anọghị: { $result }
lobby-waiting = Na-eche gị
lobby-puzzle = Agwụgwa taa
lobby-friend = Maa enyi aka
watch = Kirie
watch-title = Egwuregwu na-aga: { $games }
watch-moves = nzọụkwụ ugbu a: { $moves }
watch-latest = Ndị a ka e gwuru n'oge na-adịbeghị anya.
watch-none = `/mancala crowd` na-amalite nke onye ọ bụla ga-egwu.
lobby-joined = Egwuregwu **{ $south }** na **{ $north }** amalitela.
open-challenge = Nabata { $name }: { $game }
not-rated = Enweghị ogo
play-computer = Soro kọmputa gwuo
bring-here = Weta ya ebe a

## Finding an opponent in any server

pool = Ọgbọ
pool-find = Chọta onye egwu
pool-question =
    ### Ị ga-eso onye si na sava ọ bụla gwuo?
    M ga-ejikọ gị na onye ike ya na nke gị fọrọ obere ka ha hara, zitere onye ọ bụla n'ime unu bọọdụ na DM. E nweghị nkata.
pool-shows-name = Ọ ga-ahụ aha ngosi Discord gị, **{ $name }**, ma ọ bụ aha echepụtara ma ị chọọ. Ndị ọzọ nọ n'ọgbọ ga-ahụkwa ya na tebụl ogo ọgbọ.
pool-shows-alias = I nweghị aha ngosi na Discord, ya mere ya na ndị ọzọ nọ n'ọgbọ ga-ahụ aha echepụtara, ọ bụghị aha njirimara gị.
pool-shows-only-aliases = Onye ọ bụla nọ n'ọgbọ na-eji aha echepụtara, gị onwe gị kwa.
pool-hides = Ọ dịghị onye ga-ahụ sava gị, aha otutu gị ma ọ bụ njikọ na-eduga na gị.
pool-yes = Ee
pool-yes-anonymously = Ee, jiri aha echepụtara
pool-hello = Bọọdụ gị si na `/mancala find` ga-abịa ebe a.
pool-searching = Ana m achọ onye ị ga-eso gwuo **{ $game }**: { $pace }. Ahụbeghị m onye ọ bụla; m hụ, m ga-ezitere gị DM.
pool-lapses = Ka ị na-echekwu, ka m na-agbasakwu ọchụchọ. Ọchụchọ ga-agwụ { $when }
pool-delayed = Ị hapụla ọtụtụ egwuregwu n'egwuchaghị ha, ya mere ọchụchọ a ga-amalite { $when }.
pool-asking = Achọtala m mmadụ, ana m elele ma unu abụọ ka nọ ya.
pool-seen-as = Ndị ọzọ na-ahụ gị dịka **{ $name }**.
pool-you = **{ $name }** (gị)
pool-others = Ndị ọzọ na-eche
pool-waiting = Ndị na-eche: { $people }
pool-stop = Kwụsị ịchọ
pool-stopped = Ị naghị achọ onye egwu ugbu a. Egwuregwu ndị malitere ga-aga n'ihu.
pool-use-alias = Jiri aha echepụtara
pool-use-name = Jiri aha ngosi m
pool-unmask-question = Ka m gosi aha ngosi gị, **{ $name }**? Onye ọ bụla i sorola gwuo n'ọgbọ ga-ahụ ya, ọbụna n'egwuregwu ndị gara aga.
pool-offer-lapsed = Oge arịrịọ ya agwụlarị.
pool-found = Gị na **{ $opponent }** ga-egwu. Bọọdụ gị ga-abịa na DM.
game-begun = Egwuregwu gị na **{ $opponent }** amalitela.
pool-are-you-there = Achọtarala m gị onye ị ga-eso gwuo **{ $game }**. Ị ka nọ ya? Oge ịza ga-agwụ { $when }.
i-am-here = Anọ m ebe a
pool-lapsed = Ọ dịghị onye bịara maka **{ $game }**, ya mere akwụsịla m ịchọ.
pool-missed = Ị zaghị, ya mere akwụsịla m ịchọ egwuregwu **{ $game }**.
pool-busy = Ị malitela egwuregwu ọsọ ọzọ, ya mere akwụsịla m ịchọ egwuregwu **{ $game }**.
pool-again = Chọọ ọzọ
pool-table = Tebụl ọgbọ
pool-profile = Profaịlụ ọgbọ m
pool-avoid = Ejikọkwala anyị ọzọ
pool-avoid-question = Ka m ghara ijikọ gị na **{ $opponent }** ọzọ ma ọlị? A gaghị agwa ya. Egwuregwu malitere ga-aga n'ihu.
pool-avoid-yes = Ee, ejikọkwala anyị
pool-avoided = Agaghị m ejikọ unu abụọ ọzọ ma ọlị.
pool-report = Mee mkpesa
pool-reported = Agaghị m ejikọ unu abụọ ọzọ ma ọlị, ezochiekwala m gị aha ya. A gaghị agwa ya.
pool-report-how = Iji mee mkpesa banyere **{ $opponent }**, nye koodu a: `{ $reference }`
pool-rematch-offered = Arịọla m ka unu gwuo ọzọ. A nabata ya, bọọdụ gị ga-abịa na DM.
pool-rematch-offer = **{ $opponent }** na-arịọ ka unu gwuo ọzọ. Arịrịọ a ga-agwụ { $when }.
contact = Iji kpọtụrụ onye na-elekọta bot a: { $contact }
contact-none = Onye na-elekọta bot a enyeghị ụzọ e si akpọtụrụ ya. Si na menu ozi ahụ mee mkpesa banyere ya nye Discord.

## Challenges

challenge-named = { $opponent }, **{ $name }** na-ama gị aka na **{ $game }**.
challenge-open = **{ $name }** chọrọ igwu **{ $game }**. Onye ọ bụla nwere ike ịnabata.
first-move = { $first ->
    [me] **{ $name }** ga-ebu ụzọ
   *[opponent] **{ $name }** ga-eso n'azụ
}
challenge-lapses = Ọ ga-agwụ { $when }
challenge-rating = Ogo { $rating }
challenge-equal = **{ $name }** nwere ịma aka na-eche, nke nwere otu usoro ahụ.
challenge-anyway = Zipu nke m otu o dị

## Matches

match-of = Nzute nwere egwuregwu { $games }
match-rated = E gwuchaa ya niile taa, naanị egwuregwu { $games } n'ime ya ga-enwe ogo
match-game = Egwuregwu nke { $game } n'ime { $games }
match-score = Akara: { $south } { $ours }–{ $theirs } { $north }
match-won = **{ $name }** meriri na nzute a.
match-drawn = Nzute a bụ ọhara.
match-stopped = Nzute a akwụsịla ebe a.
match-next = Egwuregwu na-eso
match-leave = Pụọ na nzute a
match-leave-question = Ị ga-apụ na nzute a? Egwuregwu a agaghị enwe mpụtara, a gaghịkwa egwu ọzọ.
match-leave-yes = Ee, pụọ
match-left = Ị pụọla na nzute a.
result-left = Otu onye pụrụ na nzute ahụ tupu egwuregwu a, ya mere o nweghị mpụtara.
result-left-by = { $name } pụrụ na nzute ahụ tupu egwuregwu a, ya mere o nweghị mpụtara.
challenge-declined = **{ $opponent }** jụrụ aka **{ $name }** mara ya.
challenge-lapsed = Oge aka **{ $name }** mara agwụla n'enweghị azịza. Jiri `/mancala challenge` maa ọzọ.
challenge-withdrawn = **{ $name }** ewepụla aka ọ mara.
challenge-gone = Ịma aka a emechiela. Jiri `/mancala challenge` maa ọzọ.
challenge-taken = A nabatala òkù a tupu ị pịa, ya mere o nweghị ihe gbanwere. **{ $south }** na **{ $north }** na-egwu ya.
terms-changed = Usoro ya agbanweela kemgbe ị hụrụ ya, ya mere egwuregwu amalitebeghị. Lee nke ọhụrụ, nabatakwa ọzọ ma ọ masị gị.
change-game = Gbanwee egwuregwu
change-pace = Gbanwee ọsọ
change-deal = Gbanwee mmalite
challenge-terms = Ịma aka gị bụ **{ $game }**: { $pace }.
accept = Nabata
decline = Jụ
withdraw = Wepụ aka
edit = Dezie
how-to-play = Otu e si egwu

## A turn

sowing-bowl = { $bowl }
sowing-reserve = okwe { $seeds } si na nchekwa
sowing-relay = { $bowl } na nnyefe ugboro { $laps }
turn-of-one = { $outcome ->
    [again] { $name } kụrụ { $last }, ọ ga-akụ ọzọ.
    [earned] { $name } kụrụ { $last } ma nweta nzọụkwụ ọzọ.
    [captured] { $name } kụrụ { $last } ma rie okwe { $seeds }.
   *[plain] { $name } kụrụ { $last }.
}
turn-of-two = { $outcome ->
    [again] { $name } kụrụ { $first }, kụọkwa { $last }, ọ ga-akụ ọzọ.
    [earned] { $name } kụrụ { $first }, kụọkwa { $last } ma nweta nzọụkwụ ọzọ.
    [captured] { $name } kụrụ { $first }, kụọkwa { $last } ma rie okwe { $seeds }.
   *[plain] { $name } kụrụ { $first }, gaa ọzọ ma kụọ { $last }.
}
turn-of-three = { $outcome ->
    [again] { $name } kụrụ { $first }, kụọkwa { $second }, kụọkwa { $last }, ọ ga-akụ ọzọ.
    [earned] { $name } kụrụ { $first }, kụọkwa { $second }, kụọkwa { $last } ma nweta nzọụkwụ ọzọ.
    [captured] { $name } kụrụ { $first }, kụọkwa { $second }, kụọkwa { $last } ma rie okwe { $seeds }.
   *[plain] { $name } kụrụ { $first }, kụọkwa { $second }, gaa ọzọ ma kụọ { $last }.
}
turn-of-many = { $outcome ->
    [again] { $name } kụrụ { $moves } n'usoro, kụọkwa { $last }, ọ ga-akụ ọzọ.
    [earned] { $name } kụrụ { $moves } n'usoro, kụọkwa { $last } ma nweta nzọụkwụ ọzọ.
    [captured] { $name } kụrụ { $moves } n'usoro, kụọkwa { $last } ma rie okwe { $seeds }.
   *[plain] { $name } kụrụ { $moves } n'usoro, gaa ọzọ ma kụọ { $last }.
}
turn-before-pass =
    { $seeds ->
     [0] { $name } kụrụ { $moves }, a gafere { $other }.
    *[other] { $name } kụrụ { $moves } ma rie okwe { $seeds }, a gafere { $other }.
    }
more-moves = { $moves } ọzọ
captured-alone = Ụlọ chere ya ihu tọgbọrọ chakoo, ya mere ọ bụ naanị okwe ikpeazụ.
last-seed-stays = Ụlọ chere ya ihu tọgbọrọ chakoo, ya mere okwe ikpeazụ ga-anọgide.
spared = Iri okwe { $seeds } ahụ gaara eme ka ahịrị ahụ tọgbọrọ chakoo, ya mere e righị ihe.
passes = { $name } enweghị okwe ọ ga-akụ, ya mere a gafere ya.
cut-short = Nnyefe na-akwụsị ma o ruo ugboro 500, ya mere okwe nọ ebe ha dara.
fours-taken = Ọkụkụ ahụ mere anọ anọ, nke nyere { $name } okwe { $seeds }.
tuzdik-made = Ụlọ { $bowl } nke ofe ọzọ abụrụla tuzdik { $name }.
tuzdik-refused = { $why ->
    [has-one] Atọ ahụ ga-anọgide: onye egwu na-enwe naanị otu tuzdik.
    [last-bowl] Atọ ahụ ga-anọgide: ụlọ ikpeazụ n'ahịrị agaghị abụ tuzdik.
   *[same-number] Atọ ahụ ga-anọgide: tuzdik abụọ ahụ agaghị enwe otu nọmba.
}
tolled = Tuzdik { $name } riri okwe { $seeds }.
must-leave-seed = Ahịrị { $name } tọgbọ chakoo, ya mere nzọụkwụ a ga-ahapụrịrị okwe na ya.
must-feed = Ahịrị { $name } tọgbọ chakoo, ya mere nzọụkwụ a ga-erurịrị ya.

## The end of a game

finish-empty-row = Ahịrị { $name } tọgbọ chakoo.
finish-majority = { $name } nwere ihe karịrị ọkara okwe niile.
finish-cannot-feed = { $name } enweghị nzọụkwụ ga-ahapụ okwe n'ahịrị tọgbọ chakoo.
finish-repetition = Otu ọnọdụ ahụ apụtala ọzọ, ya mere egwuregwu agwụla.
finish-no-seeds = Okwe { $name } agwụla.
finish-atsyrau = { $name } enweghị okwe ọ ga-akụ: nke a bụ atsyrau, egwuregwu agwụla.
finish-empty-board = Ahịrị abụọ ahụ tọgbọ chakoo.
finish-last-four = Okwe fọrọ akarịghị anọ, ya mere egwuregwu agwụla.
finish-move-limit = E ruola oke nzọụkwụ, ya mere a ga-agụ okwe ọnụ.
one-sweeps = { $name } akpokọtala okwe { $seeds }.
both-sweep = { $name } akpokọtala okwe { $seeds }, { $other } akpokọta okwe { $others }.
result-won = { $winner } meriri { $most }–{ $fewest }.
result-drawn = Ọ bụ ọhara, { $seeds }–{ $seeds }.
result-resigned = { $loser } chịliri aka, ya mere { $winner } meriri.
result-timed-out = Oge { $loser } gwụrụ, ya mere { $winner } meriri.
result-no-show = Oge { $name } gwụrụ n'akụghị ihe ọ bụla, ya mere e nweghị mpụtara.
result-forfeit = { $name } akụghị ihe ọ bụla, ya mere o tufuola egwuregwu asọmpi a. Ogo agbanweghị.
result-both-forfeit = O nweghị onye bịara, ya mere ha abụọ etufuola. Ogo agbanweghị.
called = { $name } etufuola egwuregwu a.
attend = { $name }, pịa **Anọ m ebe a** iji gosi na ị bịara.
result-agreed = Ọ bụ ọhara, site na nkwekọrịta.
result-aborted = Onye nhazi kwụsịrị egwuregwu a, n'enweghị mpụtara.
result-unshown = Enweghị m ike igosi onye o ruru bọọdụ a, ya mere egwuregwu akwụsịla n'enweghị mpụtara.
result-voided = Onye nhazi kwaturu mpụtara a, ya mere a naghị agụrụ onye ọ bụla egwuregwu a.

## The board

to-move = { $row ->
    [known] **O ruola { $name }**.
    [top] **O ruola { $name }**: ahịrị elu, na-akụga n'aka ekpe.
    [top-clockwise] **O ruola { $name }**: ahịrị elu, na-akụga n'aka nri.
    [bottom-clockwise] **O ruola { $name }**: ahịrị ala, na-akụga n'aka ekpe.
   *[bottom] **O ruola { $name }**: ahịrị ala, na-akụga n'aka nri.
}
moves-left = Ọ fọrọ { moves }.
thinking = Kọmputa na-eche echiche…
out-of-reach = { $name } nwere ihe karịrị ọkara okwe, a gaghị achụkwute ya.
time-runs-out = Oge ga-agwụ { $when }
no-reminders = Ncheta agaghị adị, n'ihi na agaghị m ezili ozi ebe a
news-offered = { $proposal ->
    [draw] 🤝 { $name } na-arịọ ka ọ bụrụ ọhara.
   *[take-back] ↩️ { $name } na-arịọ iweghachi nzọụkwụ ikpeazụ ya.
}
news-declined = { $proposal ->
    [draw] { $name } jụrụ ọhara.
   *[take-back] { $name } jụrụ mweghachi.
}
news-turned-unrated = ⚠️ Egwuregwu a **enweghị ogo**, n'agbanyeghị ihe ịma aka ahụ kwuru: unu abụọ amalitela egwuregwu ogo ise taa.
news-took-back = ↩️ { $name } weghachiri otu nzọụkwụ.
news-asks-to-undo = ↩️ { $name } na-arịọ ka e weghachi nzọụkwụ ikpeazụ ya na ndị niile sochiri ya: { moves }.
news-undid = ↩️ { $name } weghachiri nzọụkwụ ikpeazụ ya na ndị niile sochiri ya: { moves }.
description = Elu, { $top_name }: { $top }. Ala, { $bottom_name }: { $bottom }.
description-with-store = { $row }, ọba { $seeds }
description-tuzdik = { $bowl } 0 (tuzdik)
description-reserves = Ọba ndị ahụ bụ nchekwa.
accept-offer = { $proposal ->
    [draw] Nabata ọhara
   *[take-back] Nabata mweghachi
}
hint = Ndụmọdụ
sign-goes-again = na-egwu ọzọ
sign-captures = na-eri
more = Ndị ọzọ
rules = Iwu
rematch = Gwuo ọzọ
replay = Kiri ọzọ
review = Nyochaa
reserve = Nchekwa
reserve-form = Si na nchekwa kụọ
reserve-form-field = Okwe ole? O nwere { $seeds }
old-board = Bọtịn ahụ bụ nke bọọdụ ochie, ya mere ịpị ya agbanweghị ihe. Emelitela m ozi a ugbu a.
offer-gone = Arịrịọ ahụ adịghịzi, ya mere ịpị ya agbanweghị ihe. Bọọdụ na-egosi ebe egwuregwu ruru.
go-to-board = Gaa na bọọdụ

## Words in a picture

label-to-move = ga-akụ
label-won = meriri
label-drew = gbara ọhara
label-folded = ahịrị abụọ e kewara
label-on-to = gaa na { $bowl }
label-moves-left = { $moves ->
    [1] nzọụkwụ ikpeazụ
   *[other] nzọụkwụ { $moves } fọrọ
}
label-move = Nzọụkwụ { $number }/{ $moves }: { $played }
label-captures-nothing = o righị ihe
label-ending = { $reason ->
    [resigned] a chịliri aka
    [timed-out] oge gwụrụ
    [agreed] na nkwekọrịta
    [no-show] e gwughị ya
   *[aborted] a kwụsịrị ya
}
label-voided = a kwaturu ya
label-arrows = Akụ ndị a na-egosi ụzọ e si akụ okwe
label-store = ọba
label-reserve = nchekwa
bottom-player = Onye nọ n'ala
togyz-names = Ndị na-egwu ya na-esi n'aka ekpe ha agụ ụlọ ha, na-akpọkwa ọba **kazan**.
label-kazan = kazan
label-wins = { $name } meriri
label-draw = Ọ bụ ọhara
label-tally = akara niile
label-seeds-left = okwe { $seeds } fọdụrụ na bọọdụ
top-player = Onye nọ n'elu

## Behind More

more-menu = Gịnị ka ị chọrọ ime?
offer-draw = Rịọ ọhara
take-back = Weghachi
resign = Chịlie aka
concede = Kweta mmeri
resign-question = Ị ga-achịli aka n'egwuregwu a?
resign-question-rated = Ị ga-achịli aka? A ga-agụ ya n'ogo gị na e meriri gị.
resign-yes = Ee, chịlie aka

play-on = Egwuregwu na-aga n'ihu.
resigned = Ị chịliela aka.
taken-back = E weghachila nzọụkwụ gị.
offered = Arịrịọ gị dị na bọọdụ.

## Finding a board

which-game = Olee egwuregwu m ga-eweta ebe a?
latest-game = Egwuregwu ikpeazụ gị agwụla:
other-games = I nwekwara egwuregwu n'ọwa ndị ọzọ. Họrọ otu ka m weta ya ebe a.
more-games = Egwuregwu ndị ọzọ
more-presets = Egwuregwu ndị ọzọ
open-game-yours = O ruola gị: { $opponent }
open-game-theirs = Na-eche: { $opponent }
open-game-offer = Arịrịọ na-eche: { $opponent }
open-game-score = { $own }–{ $other } ka { moves } gasịrị
open-game-elsewhere = si n'ọwa ọzọ

## Notices

accepted = { $you }, **{ $opponent }** anabatala aka ị mara.
accepted-your-move = { $you }, **{ $opponent }** anabatala aka ị mara, o ruokwala gị.
reminder = { $you }, o ruola gị n'egwuregwu gị na **{ $opponent }**. Oge ga-agwụ { $when }.
your-turn = { $you }, o ruola gị megide **{ $opponent }**.
reminder-list = { $you }, o ruola gị n'egwuregwu { $games }:
reminder-line = megide **{ $opponent }**. Oge ga-agwụ { $when }.
reminder-rest = `/mancala board` ga-eweta nke ọ bụla ebe a.
game-over = { $you }, egwuregwu gị agwụla.
thread-news = E nwere ozi ọhụrụ n'egwuregwu **{ $south }** na **{ $north }**.

## Hints, reviews and replays

hint-bowl = Nwaa **{ $bowl }**.
hint-reserve = Nwaa **okwe { $seeds } si na nchekwa**.
hint-only-move = Ọ bụ naanị ya ka ị ga-akụli.
hint-wins = Ọ ga-enye gị mmeri.
hint-captures = Ọ ga-eri okwe { $seeds }.
hint-tuzdik = Ọ ga-enye gị tuzdik.
hint-goes-again = Okwe ikpeazụ ga-adaba n'ọba gị, ya mere ị ga-akụ ọzọ.
hint-guards = Nzọụkwụ ọzọ ga-ekwe ka ibe gị rie okwe { $seeds }; nke a ka echebe gị.
hint-quiet = Ọ gaghị eri ihe ugbu a.
hint-sure-win = E gwuo nke ọma, ọ ga-eji okwe { $seeds } merie (o doro anya).
hint-sure-draw = E gwuo nke ọma, ọ ga-abụ ọhara, ọ dịghịkwa nke ka ya mma (o doro anya).
hint-sure-loss = E gwuo nke ọma, a ga-eji okwe { $seeds } merie gị, ọ dịghịkwa nke ka ya mma (o doro anya).
hint-level = Ọ gaghị eri ihe ugbu a, mana { moves } gasịa, ọ ga-afọ obere ka unu hara nhata.
hint-ahead = Ọ gaghị eri ihe ugbu a, mana { moves } gasịa, ị ga-eji ihe dịka okwe { $seeds } nọrọ n'ihu.
hint-behind = Ọ gaghị eri ihe ugbu a, mana { moves } gasịa, ị ga-eji ihe dịka okwe { $seeds } nọrọ n'azụ, ọ dịghịkwa nke ka ya mma.
turning-point = { $basis ->
    [proven] Egwuregwu a funahụrụ { $name } na nzọụkwụ nke { $number }, mgbe ọ kụrụ { $played }.
   *[estimate] O yiri ka egwuregwu a funahụrụ { $name } na nzọụkwụ nke { $number }, mgbe ọ kụrụ { $played }.
}
review-better = **{ $better }** ka mma.
no-turning-point = { $basis ->
    [proven] O nweghị otu nzọụkwụ mere ka e merie onye ọ bụla.
   *[estimate] O yiri ka o nweghị otu nzọụkwụ mere ka e merie onye ọ bụla.
}
mistake-proven = Nzọụkwụ nke { $number }: **{ $played }** tụfuru okwe { $seeds }; **{ $better }** ka mma (o doro anya).
mistake-estimated = Nzọụkwụ nke { $number }: **{ $played }** tụfuru ihe dịka okwe { $seeds }; **{ $better }** ka mma (atụmatụ).
mistake-swing =
    { $basis ->
     [proven] Nzọụkwụ nke { $number }: **{ $played }** mere ka ọdịiche ikpeazụ si +{ $ahead } daa −{ $behind }; **{ $better }** ka mma (o doro anya).
    *[estimate] Nzọụkwụ nke { $number }: **{ $played }** mere ka ọdịiche ikpeazụ si n'ihe dịka +{ $ahead } daa −{ $behind }; **{ $better }** ka mma (atụmatụ).
    }
lost-a-win = { $basis ->
    [proven] Nke ahụ mere ka mmeri ghọọ ọdịda.
   *[estimate] O yiri ka nke ahụ mere ka mmeri ghọọ ọdịda.
}
drew-a-win = { $basis ->
    [proven] Nke ahụ mere ka mmeri ghọọ ọhara.
   *[estimate] O yiri ka nke ahụ tụfuru uru ịnọ n'ihu.
}
lost-a-draw = { $basis ->
    [proven] Nke ahụ mere ka ọhara ghọọ ọdịda.
   *[estimate] O yiri ka nke ahụ tụfuru egwuregwu ha nhata.
}
review-key = Ọnọdụ { $proven } n'ime { $positions } doro anya.
chart-ahead = Nọ n'ihu: { $name }
chart-all-proven = ha niile doro anya
chart-estimates = atụmatụ
chart-dashed = ntụpọ: atụmatụ
chart-description = Eserese ọdịiche { $name } ma e gwuo nke ọma, n'egwuregwu ahụ niile: { $margins }
last-turn = Ọkụkụ ikpeazụ
move-every-board = Mee ka bọọdụ niile gagharịa
last-turn-description = Onyonyo ọkụkụ ikpeazụ. { $turn } Lee ihe o butere. { $board }
share = Kesaa n'ọwa
replay-length = Nzọụkwụ { $moves }.
replay-description = Onyonyo egwuregwu ahụ. { $result } Nzọụkwụ ya: { $played }

## The study board

study = Ọmụmụ
study-in-game = Nzọụkwụ nke { $number } n'ime { $total }
study-in-trial = Nzọụkwụ nke { $number }, n'ụzọ si n'egwuregwu pụọ na nzọụkwụ nke { $fork }
study-lost-here = { $basis ->
    [proven] 🚩 Nke a bụ nzọụkwụ kpatara ọdịda n'egwuregwu a.
   *[estimate] 🚩 O yiri ka nke a bụ nzọụkwụ kpatara ọdịda n'egwuregwu a.
}
cause-misses-long-turn = **{ $better }** na-amalite oge ọkụkụ nwere { moves }, nke na-enweta okwe { $seeds }.
study-next = Nke na-eso: { $played }
study-values = Ọdịiche ikpeazụ { $name } ga-enwe na nzọụkwụ ọ bụla, n'okwe:
study-proven = Doro anya: { $values }
study-estimated = Atụmatụ: { $values }
study-no-mistake = Ahụghị m mmehie n'egwuregwu a.
cause-ends = **{ $played }** na-akwụsị egwuregwu, a kpokọta okwe.
cause-allows-tuzdik = **{ $played }** na-ekwe ka { $opponent } jiri **{ $reply }** nweta tuzdik.
cause-misses-tuzdik = **{ $better }** na-enye tuzdik.
cause-allows-capture = **{ $played }** na-ekwe ka { $opponent } rie okwe { $seeds }, malite na **{ $reply }**.
cause-misses-capture = **{ $better }** na-eduga n'iri okwe { $seeds } n'oge ọkụkụ a.
cause-misses-extra-turn = **{ $better }** na-enweta otu okwe na ohere ịkụ ọzọ.
cause-falls-behind = A kụọ nke ọma, na nzọụkwụ nke { $moves }, ọdịiche dị n'akara ga-eji okwe { $seeds } ka njọ karịa ma a kụọ **{ $better }**.
cause-worse-rows = Ihe furu ozugbo dị nta, mana n'ikpeazụ { $opponent } ga-enwetakwu okwe ndị dị n'ahịrị.
to-start = Mmalite
back = Azụ
forward = Ihu
to-end = Njedebe
next-mistake = Mmehie na-eso
better-line = Ụzọ ka mma
back-to-game = Laghachi n'egwuregwu
show-bowls = Gosi ụlọ okwe
play-from-here = Si ebe a gwuo
play-from-here-question = Si n'ọnọdụ ahụ gwuo, n'enweghị ogo. Ị ga-egwu dịka **{ $side }**.
paste-record = Mado ndekọ
paste-record-field = Nzọụkwụ, ma ọ bụ ndekọ dum

## The coach

train = Zụọ onwe gị
try-it-first = Buru ụzọ nwaa
train-heading = Mmega { $number }: chọta nzọụkwụ ka mma
train-from = Nzọụkwụ { $number } nke egwu i gwuru { $when }
train-none = Enweghị m njehie gị ị ga-amụ ugbu a, ya mere lee agwụgwa.
train-none-yet = Ahụbeghị m njehie doro anya, ya mere lee agwụgwa. Zụọ ọzọ, m ga-elekwu egwu gị ndị ọzọ.
train-over = Ị zatara { $solved } n'ime { $exercises }
train-returns = Ndị ị zataghị ga-alọghachi echi, mgbe ị zụrụ ọzọ.
train-again = Agba ọzọ
train-that = Zụọ onwe gị na ya
drill-right = O ziri ezi: ahụghị m nzọụkwụ doro anya ka ya mma.
drill-wrong = **{ $played }** na-eji { $seeds } mebie ọdịiche ikpeazụ gị (egosiri).
drill-wrong-estimate = **{ $played }** na-eji ihe dịka { $seeds } mebie ọdịiche ikpeazụ gị (atụmatụ).
drill-line = Egwu kacha mma: { $line }
theme = { $theme ->
    [missed-capture] njide a hapụrụ
    [open-bowl] olulu a hapụrụ oghe
    [missed-turn] ohere ọzọ a hapụrụ
    [empty-row] ahịrị tọgbọrọ chakoo n'oge
   *[long-run] mfu na-abịa n'ikpeazụ
}
accuracy = Izi ezi: { $players }
accuracy-of = { $name } { $percent }%
accuracy-key = Izi ezi bụ nkezi nzọụkwụ gị ndị ị họọrọ. Nke kacha mma na-enweta 100%, ọ na-ebelata ọkara maka otu ụzọ n'ụzọ 24 nke mkpụrụ egwu ọ tụfuru.
my-progress = Ọganihu m
progress-none = Nyochaa egwu i gwuru, ma ọ bụ zụọ onwe gị, izi ezi gị ga-apụta ebe a.
progress-first = Izi ezi gị bụ **{ $now }%**, site n'otu egwu.
progress-trend = Izi ezi gị bụ **{ $now }%** n'egwu ikpeazụ e nyochara, ọ bụbu { $before }% na ndị tupu ha.
progress-theme = Ihe kacha efu gị bụ **{ $theme }**. Mkpụrụ furu otú ahụ: { $seeds }.
chart-accuracy = Izi ezi
chart-reviewed = Egwu: { $games }
share-heading = Chọta nzọụkwụ kacha mma
share-untried = Naanị gị ga-ahụ azịza gị
share-solved = { $solved } n'ime { $tried } zatara ya

## Crowds

crowd = Ìgwè mmadụ
team-gold = Otu ọlaedo
team-blue = Otu anụnụ anụnụ
span = { $unit ->
    [hours] awa { $count }
    [minutes] nkeji { $count }
   *[seconds] sekọnd { $count }
}
vote-waiting = Pịa olulu ka ị tụọ vootu. A ga-emechi ya { $time } mgbe vootu mbụ gasịrị.
vote-picks-team = Votu mbụ gị na-etinye gị n’otu ọ bụ oge ha, ya mere hapụrụ otu nke ọzọ ụfọdụ mmadụ.
vote-open = Vootu ruo ugbu a: **{ $voters }**. A ga-emechi ya { $when }.
vote-split = Vootu ikpeazụ: { $split }
vote-taken = Vootu gị bụ maka **{ $played }**. Ị nwere ike ịgbanwe ya ruo mgbe e mechiri, ọ karịa { $when }.
vote-last = Vootu gị bụ maka **{ $played }**. Ndị niile tụrụ vootu na nso nso a atụọla, ya mere e mechiela ya.
vote-team = Akụkụ gị n'egwu a: { $team }
crowd-stop = Kwụsị
crowd-stop-question = Kwụsị egwu a maka onye ọ bụla? Ọ ga-akwụsị na-enweghị nsonaazụ.
crowd-again = Gwuo ọzọ
crowd-here = Ìgwè mmadụ na-egwu egwu n'ọwa a: { $link }
crowd-most-votes = Ndị kacha tụọ vootu: { $names }
crowd-best-votes = Ndị kacha tụọ maka nzọụkwụ kacha mma: { $names }
crowds-best = Mmeri kacha mma nke ìgwè mmadụ: { $computer }, na { $game }
result-no-votes = Ọ dịghị onye tụrụ vootu ruo otu izu, ya mere egwu akwụsịla na-enweghị nsonaazụ.
result-stopped = A kwụsịrị egwu a, na-enweghị nsonaazụ.

## Records and positions that cannot be read

record-place = Nzọụkwụ nke { $number }, "{ $typed }":
record-too-large = Faịlụ ahụ karịrị { $most } MiB, nke bụ oke ya. Tinye naanị egwuregwu ị chọrọ.
record-unfetched = Enwetaghị m faịlụ ahụ na Discord. Biko nwaa ọzọ.
record-too-deep = Alaka ya miri emi karịa { $most }, nke bụ oke ya.
record-too-long = Egwuregwu ahụ nwere ihe karịrị nzọụkwụ { $most }, nke bụ oke ya.
record-tags-too-long = Mkpado ya nwere ihe karịrị mkpụrụedemede { $most }, nke bụ oke ya.
record-unclear-rules = Nzọụkwụ ndị ahụ adabaghị na Togyzkumalak, mana ha dabara na { $game }. Olee nke ị na-ekwu? Nye `rules`, ma ọ bụ jiri { $tag } malite ndekọ ahụ.
record-two-games = Nzọụkwụ ndị ahụ dabara ma na { $game } ma na Togyzkumalak. Olee nke ị na-ekwu? Nye `rules`, ma ọ bụ jiri { $tag } malite ndekọ ahụ.
record-other-row = Ụlọ ahụ dị n'ahịrị onye nke ọzọ.
record-unclosed = E nwere "{ $typed }" e mechighị.
record-empty = Ahụghị m egwuregwu na ya.
record-encoding = O nwere mkpụrụedemede na-abụghị UTF-8. Chekwaa faịlụ ahụ dịka UTF-8.
record-not-a-move = Nke a abụghị nzọụkwụ. Dee mkpụrụedemede ụlọ, ma ọ bụ jiri odide egwuregwu `rules` kpọrọ aha.
record-unclear-case = Mkpụrụedemede ukwu na nta esoghị onye na-akụ. Olee nke ị na-ekwu? Maka kọlụm site n'aka ekpe, jiri nke ukwu dee ha niile. Maka odide Oware, jiri nke ukwu dee ahịrị ala, jiri nke nta dee ahịrị elu.
record-no-such-bowl = Ahịrị bọọdụ a kwụsịrị n'ụlọ { $bowls }.
record-landing = Ndekọ sị na okwe ikpeazụ dara n'ụlọ { $stated }, mana n'iwu ọ na-ada n'ụlọ { $found }.
record-capture = Ndekọ sị na e riri okwe { $stated }, mana n'iwu ọ bụ { $found }.
record-store = Ndekọ sị na okwe { $stated } dị n'ọba onye kụrụ, mana n'iwu ha dị { $found }.
record-tuzdik = Ndekọ nwere tuzdik ọhụrụ, mana n'iwu ọ dịghị nke dị.
record-other-rules = Ndekọ ahụ bụ nke { $found }, ọ bụghị { $asked }.
record-unknown-variant = Egwuregwu ndekọ a bụ "{ $typed }", nke m na-amaghị. Nye `rules` m ga-eji gụọ ya.
record-first-only = O nwere ihe karịrị otu egwuregwu. Nke a bụ nke mbụ.
record-plays-on = Ndekọ ahụ gara n'ihu mgbe e kpebichara egwuregwu. Ahapụrụ m nzọụkwụ ndị ahụ.
position-shape = Ọnọdụ bụ ahịrị ya, ọba ya na onye ga-akụ, dịka `4,4,4,4,4,4/4,4,0,5,5,5 0/1 south`, ma ọ bụ nke Oware `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
position-count = "{ $typed }" dị n'ọnọdụ ahụ abụghị ọnụọgụ okwe.
position-rows = Ahịrị ọnọdụ ahụ nwere ụlọ { $top } na ụlọ { $bottom }. Ha ga-aharịrị nhata, ghara ịkarị 20.
position-mover = Ọnọdụ na-ejedebe na `south`, `north` ma ọ bụ `over`, ọ bụghị "{ $typed }".
position-too-many = Ọ dịghị egwuregwu okwe ya ruru nke ọnọdụ ahụ: { $seeds }.
position-unswept = Ahịrị ọnọdụ gwụrụ agwụ na-atọgbọ chakoo. Kama, kwuo onye ga-akụ.
position-bowls = Ụlọ dị n'ahịrị: ọnọdụ ahụ nwere { $found }, iwu ndị a nwere { $expected }. Nye `rules` o si na ya.
position-seeds = Okwe niile: ọnọdụ ahụ nwere { $found }, mana { $game } na-enwe { $expected } mgbe niile. Gụgharịa ha, gụnyere ndị dị n'ọba.
position-handicap = Ọnọdụ ahụ nwere mkpụrụ { $found }, egwu a nwere { $expected }. Ewere m ndị fọdụrụ ka mkpụrụ mbido; ọ bụrụ na ọ dịghị, lelee ọnụọgụ.
position-no-tuzdiks = Ọnọdụ ahụ nwere tuzdik, mana iwu ndị a enweghị.
position-tuzdiks = Ahịrị anaghị enwe karịa otu tuzdik. Ọ naghị abụ ụlọ ikpeazụ, ha abụọ anaghịkwa enwe otu nọmba.

## Puzzles

puzzle-daily = Agwụgwa ụbọchị { $date }
puzzle-practice = Agwụgwa omume nke { $number }
puzzle-defender = Onye mgbochi
puzzle-task = Naanị otu nzọụkwụ ga-emeri. Chọta ụzọ isi nweta okwe { $seeds }.
puzzle-task-soonest = E nwere ụzọ ị ga-esi merie n'agbanyeghị ihe ọ bụla n'ime { moves }, naanị otu nzọụkwụ ga-emerikwa ngwa ngwa otu ahụ. Chọta ụzọ ya.
puzzle-task-count = Naanị otu nzọụkwụ ga-emeri. Chọta ụzọ ị ga-esi ka nwee okwe n'ahịrị na nchekwa mgbe nzọụkwụ gwụrụ.
puzzle-slower = **{ $played }** nwekwara ike imeri, mana e nwere ụzọ ka ngwa. A gaghị agụ nke a dịka ọdịda.
puzzle-not-in-time = **{ $played }** agaghị emeri n'ime { moves }.
puzzle-won = Nke ahụ emeriela egwuregwu. Ụzọ ya dum: { $line }
refusal-no-puzzles = E nwere agwụgwa maka { $choices }.
puzzle-right = Ọ bụ ya kpọmkwem.
puzzle-wrong = **{ $played }** agaghị emeri.
puzzle-refuted = { $seeds ->
    [0] E si ebe a gwuo nke ọma, ọ ga-abụ naanị ọhara.
   *[other] E si ebe a gwuo nke ọma, a ga-eji okwe { $seeds } merie gị.
}
puzzle-solved = { $tries ->
    [1] **Ị gwatara ya na nnwale mbụ!**
   *[other] **Ị gwatara ya na nnwale nke { $tries }.** Naanị nnwale mbụ ka a na-agụ n'usoro mmeri na ogo gị.
}
puzzle-given-up = Ebe a ka azịza ya kwụsịrị.
puzzle-payoff = Nke ahụ bụ okwe { $seeds } n'ime { $total }. Ụzọ ya dum: { $line }
puzzle-form = Usoro mmeri agwụgwa: ụbọchị { $days } · Ogo agwụgwa: { $rating }
puzzle-shared = { $tries ->
    [1] **{ $name }** gwatara ya na nnwale mbụ.
   *[other] **{ $name }** gwatara ya na nnwale nke { $tries }.
}
puzzle-shared-unsolved = Ọ karịrị **{ $name }** ike.
puzzle-solve = Gwata ya
puzzle-give-up = Gosi azịza
puzzle-give-up-daily = Ka m gosi azịza? A ga-agụ ya dịka ọdịda, nke na-ewedata ogo agwụgwa gị, ọ gaghịkwa eme ka usoro mmeri gaa n'ihu.
puzzle-give-up-practice = Ka m gosi azịza? A ga-agụ ya dịka ọdịda, nke na-ewedata ogo agwụgwa gị.
puzzle-give-up-yes = Ee, gosi ya
puzzle-next = Agwụgwa ụbọchị na-eso: { $when }
puzzle-another = Nke ọzọ
share-short = Kesaa

post-solvers = Ndị gwatara nke ụnyaahụ na nnwale mbụ: { $names }
post-nobody = Ọ dịghị onye nọ ebe a gwatara nke ụnyaahụ na nnwale mbụ.
post-streak = Usoro mmeri sava a: ụbọchị { $days }
post-on =
    Ana m ezipụ agwụgwa na { $channel } kwa ụbọchị n'elekere { $hour }, oge { $zone }. Nke na-eso: { $next }.
    -# `zone` na-agbanwe mpaghara oge. Iji kwaga ya ebe ọzọ, jiri ntụziaka a n'ọwa ọzọ.
post-off = A gbanyụrụ ozi kwa ụbọchị.
post-refused = Ozi kwa ụbọchị akwụsịla: { $channel } adịghịzi, ma ọ bụ na enweghịzi m ikike izi ozi ebe ahụ.
post-here = Zipụ ya ebe a
post-hour = Gbanwee elekere
post-stop = Gbanyụọ ya

## Tournaments

tournament = Asọmpi
tournament-games = { $games ->
    [1] Otu egwuregwu kwa agba
   *[other] Egwuregwu { $games } kwa agba, a na-agbanwe oche
}
tournament-decider = Nzute bụrụ ọhara, e gwuo egwuregwu abụọ ọzọ, otu n'oche nke ọ bụla; ọ ka bụrụ ọhara, onye ka elu na ndepụta mmalite agafee
tournament-pause = { $pause ->
    [of-5m] Nkeji 5 n'etiti agba
    [of-15m] Nkeji 15 n'etiti agba
    [of-1h] Otu awa n'etiti agba
    [of-1d] Otu agba kwa ụbọchị
   *[of-1w] Otu agba kwa izu
}
tournament-resumes = Agba nke { $round } n'ime { $rounds } agwụla. Nke na-eso ga-amalite { $when }.
tournament-pairings = Ndị ga-ezute
tournament-pairings-of = Agba nke { $round }
tournament-bye = ezumike
tournament-rests = na-ezu ike
tournament-board = bọọdụ
pairing-forfeit = abịaghị
pairing-void = agụghị ya
tournament-decider-game = nke mkpebi
tournament-cross-table = Tebụl na-egosi akara onye ọ bụla nwetara n'aka onye ọ bụla ọzọ.
tournament-bracket = Eserese usoro nchụpụ, ya na ndị egwu na akara nzute ọ bụla.
tournament-next-picture = Akụkụ foto ọzọ
tournament-standings-file = Tebụl asọmpi, maka spreadsheet.
tournament-games-file = Ndekọ egwuregwu niile e gwuchara.
standing-out = adapụla
standing-annulled = agụghị ya
column = Ọnọdụ
    .round = Agba
    .for = Akara ya
    .against = Akara onye nke ọzọ
    .name = Aha
    .note = Ndetu
    .points = Akara
    .rating = Ogo
    .wins = Mmeri
    .draws = Ọhara
    .losses = Ọdịda
tournament-format = { $format ->
    [arena] Arena
    [round-robin] Onye ọ bụla na ibe ya
    [knockout] Usoro nchụpụ
   *[swiss] Usoro Swiss
}
tournament-rounds = Agba { $rounds }
tournament-weekly = Kwa izu
tournament-starts = Ọ ga-amalite { $time } ({ $when }).
tournament-understood = Aghọtara m na ọ ga-amalite { $time }, dịka elekere gị si gosi. Eji m oge { $zone }. Ọ bụrụ na o zighị ezi, kagbuo asọmpi ahụ ma nye `zone`.

# What may be typed in `starts` and `pace`, between commas. Case and accents do not matter. A
# weekday's first name is the one shown, and those after a semicolon mean that day of every week.
# `zone` has the words beside a place's name. Each word of `pace-live`, `pace-whole` and `pace-days`
# must be here. No phrase may mean one thing here and another in another language.
time-words =
    .in = n'ime
    .and = na
    .one = otu
    .now = ugbu a
    .half-hour = ọkara awa
    .seconds = sekọnd
    .minutes = nkeji
    .hours = awa
    .days = ụbọchị
    .weeks = izu
    .a-move = kwa nzọụkwụ
    .a-player = onye ọ bụla
    .plus = gbakwunye
    .ignored = na, n, nke
    .yesterday = ụnyaahụ
    .today = taa
    .tonight = n'abalị a
    .tomorrow = echi
    .in-two-days = nwanne echi
    .next = na-abịa
    .every = kwa, kwa izu
    .at = elekere
    .o-clock = kpọmkwem
    .morning = ụtụtụ
    .around-noon = etiti ụbọchị
    .afternoon = ehihie
    .evening = mgbede, anyasị, abalị
    .noon = etiti ehihie
    .midnight = etiti abalị
    .zone = oge, n'oge
    .weekdays =
        Mọnde
        Tiuzdee, Tuzde
        Wenezdee, Wenezde
        Tọọzdee, Tọzde
        Fraịdee, Fraịde
        Satọdee, Satọde
        Sọndee, Sọnde, Ụka
    .months =
        Jenụwarị
        Febrụwarị
        Maachị
        Epreel
        Mee
        Juun
        Julaị
        Ọgọọst
        Septemba
        Ọktoba
        Novemba
        Disemba

tournament-entrants = { $players ->
    [0] Ọ dịbeghị onye sonyere.
   *[other] Ndị egwu ({ $players }): { $names }
}
tournament-round = Agba nke { $round } n'ime { $rounds }. Egwuregwu fọrọ: { $games }.
tournament-ended = { $why ->
    [exhausted] Ọ gwụrụ n'oge, ka agba nke { $round } gasịrị: a gaghị ahazili agba ọzọ ma ndị zuterela ezuteghị ọzọ ma ọ bụ mmadụ ezughị ike ugboro abụọ.
    [too-few] A kagburu ya, n'ihi na ndị sonyere erughị mmadụ abụọ.
    [cancelled] Onye nhazi kagburu ya.
    [unreachable] Ọ kwụsịla, n'ihi na enweghịzi m ike izi ozi n'ọwa ya.
   *[finished] Ọ gwụla. Lee tebụl ikpeazụ.
}
tournament-deserted = Ọ gwụrụ n'oge, ka agba nke { $round } gasịrị, n'ihi na ndị fọdụrụ erughị mmadụ abụọ.
tournament-unplayed = Ọ gwụla n'enweghị onye mmeri.
tournament-series-over = Ebe izu { $weeks } sochiri ibe ha dị otu a, a gaghịzi eme ya ọzọ.
tournament-left = Ị pụọla. Egwuregwu gị malitere na-aga n'ihu. Pịa Sonye ka ị laghachi ma egwuregwu ka fọdụrụ.
tournament-cancelled = A kagbuola asọmpi ahụ.
tournament-game = { $games ->
    [1] { $name }, agba nke { $round }
   *[other] { $name }, agba nke { $round }, egwuregwu nke { $game } n'ime { $games }
}
standing = **{ $points }** · { $buchholz } · { $berger }
standing-gone = { $presence ->
    [paused] kwụsịtụrụ
    [removed] ewepụrụ
    [no-show] abịaghị
   *[left] apụọla
}
standings-key = Akara · Buchholz · Sonneborn–Berger
tie-breaks-key = Buchholz na-agbakọ akara ndị e so gwuo. Sonneborn–Berger na-ebu ụzọ jiri akara e nwetara megide onye nke ọ bụla mụbaa nke ya.
unplayed-key = Ezumike anaghị agbakwunye ihe na nke ọ bụla, a na-agụkwa abịaghị ka egwuregwu.
round-played = Agba nke { $round }: { $score } megide { $opponent } (akara: { $points })
round-bye = Agba nke { $round }: { $score } maka ezumike
next-not-entered = Ị nọghị n'asọmpi a.
next-start = Ị banyela. M ga-akpọtụrụ gị mgbe bọọdụ gị dị njikere.
next-playing = Egwuregwu gị na { $opponent } na-aga.
next-bye = I nwere ezumike n'agba a, a ga-agụrụ gị ya ka mmeri.
next-round = Ị ga-egwu n'agba na-eso. M ga-akpọtụrụ gị mgbe bọọdụ gị dị njikere.
next-rest = Ị ga-ezu ike n'agba { $round }. M ga-akpọtụrụ gị mgbe bọọdụ gị ọzọ dị njikere.
next-end = I gwuchaala. A ga-ekwupụta ndị mmeri ma onye ọ bụla gwuchaa.
next-left = A naghịzi enye gị onye ị ga-eso gwuo. Pịa Sonye ka ị lọghachi.
next-free = Ị banyela. M ga-ejikọta gị ozugbo onye nwere ohere, kpọọkwa gị.
next-paused = Ị kwụsịtụrụ, isi gị ka dị. Egwu amaliterela ga-aga n'ihu. Sonye ọzọ ka ị lọghachi.
next-queued = Discord na-anara ihe dịka otu bọọdụ kwa sekọnd, nke gị na-eche n'azụ { $boards }. Elekere gị na-echekwa.
pause = Kwụsịtụ
arena-terms = Nkeji { $minutes }; mmeri bụ isi 2, nhata bụ 1, okpukpu abụọ mgbe e meriri ugboro abụọ n'usoro
arena-on = Sonye mgbe ọ bụla. Ọ ga-akwụsị { $when }. Egwu na-aga: { $games }.
arena-over = Oge agwụla. A naghị agụ egwu ndị ka na-aga ebe a.
arena-late = Arena agwụla, ya mere a naghị agụ egwu a na ya.
missed = Ị bịaghị otu egwuregwu, ya mere ị pụọla ruo mgbe ị pịrị **Sonye**.
missed-last = Ị bịaghị otu egwuregwu, o nweghịkwa nke ọzọ fọdụrụ gị.
podium = { $winners ->
    [1] **{ $names }** emeriela!
   *[other] **{ $names }** gbakọrọ nke mbụ!
}
podium-description = Ikpo mmeri nke ndị gbara nke mbụ, abụọ na atọ.
honours = Asọmpi: soro na { $played }, merie { $won }
honour = { $name }, { $date }: nke { $place } n'ime { $players }
join = Sonye
leave = Pụọ
start-now = Malite ugbu a
start-now-question = Ka ọ malite ugbu a? E kwuru na ọ ga-amalite { $when }. Ndị egwu ugbu a: { $players }.
start-now-yes = Ee, malite ya
tournament-started = Asọmpi amalitela.
whole-table = Tebụl dum
check-tie-breaks = Lee akara nkewa onye egwu
other-tournaments = Asọmpi ndị ọzọ
cancel-tournament = Kagbuo asọmpi
cancel-tournament-question = Ka a kagbuo asọmpi a? Egwuregwu ọzọ agaghị amalite, ọ gaghị enwe ndị mmeri, a gaghịkwa eme ya ọzọ. Ndị malitere amalite ga-aga n'ihu.
cancel-tournament-yes = Ee, kagbuo ya
keep-tournament = Hapụ ka ọ dịrị
tournament-remove = Wepụ onye egwu
tournament-remove-whom = Onye ka m ga-ewepụ?
tournament-remove-question = Ka e wepụ **{ $name }**? Ọ gaghị esonye n'asọmpi a ọzọ. Egwu amaliterela ga-aga n'ihu. Aga m akpọ ya ka m gwa ya.
tournament-remove-yes = Ee, wepụ ya
tournament-removed = E wepụla **{ $name }** n'asọmpi a.

## The leaderboard

leaderboard = Tebụl ogo
month-title = Mpụtara ọnwa a
season = Sizin nke { $season }
all-games = Egwuregwu niile
my-place = Ebe m nọ
this-month = Ọnwa a
ratings = Ogo
previous = Nke gara aga
next = Nke na-eso
leaderboard-empty = E nwebeghị egwuregwu ogo. Jiri { $command } malite otu.
leaderboard-own = Gị: { $line }
leaderboard-join = Gwuchaa otu egwuregwu ogo ka ị banye na tebụl a.
leaderboard-live = A na-emelite ya mgbe niile
leaderboard-posted = Ana m ezipu tebụl ogo ebe a, m ga na-emelitekwa ya. Hichapụ ya ka m kwụsị.
record-key = Mmeri–ọhara–ọdịda
record-all-games = Sizin niile, tinyere egwuregwu na-enweghị ogo
record-rated-games = Naanị egwuregwu nwere ogo
provisional = nwa oge
provisional-key = Ọ bụ nwa oge ruo egwuregwu { $games }
provisional-key-pool = Ọ bụ nwa oge ruo mgbe i soro mmadụ { $opponents } dị iche iche gwuo
page-of = Peeji { $page } n'ime { $pages }
points = akara { $points }

## Profiles and history

profile-ranked = Ogo **{ $rating }**, onye nke **{ $rank }** n'ime { $players }
profile-provisional = Ogo **{ $rating }** (nwa oge), onye nke **{ $rank }** n'ime { $players }
profile-idle = Ogo **{ $rating }**; ọ gaghị anọ na tebụl ruo egwuregwu ogo ya ọzọ
profile-unrated = Enweghị ogo ebe a na sizin a. Jiri { $command } malite egwuregwu.
streak-won = { $games ->
    [1] N'usoro: meriri egwuregwu ikpeazụ
   *[other] N'usoro: meriri egwuregwu { $games } ikpeazụ
}
streak-drew = { $games ->
    [1] N'usoro: gbara ọhara n'egwuregwu ikpeazụ
   *[other] N'usoro: gbara ọhara n'egwuregwu { $games } ikpeazụ
}
streak-lost = { $games ->
    [1] N'usoro: dara n'egwuregwu ikpeazụ
   *[other] N'usoro: dara n'egwuregwu { $games } ikpeazụ
}
against-you = Megide gị
against-computer = Megide kọmputa
ladder-next = Ọkwa na-eso: { $level }
ladder-play = Soro { $computer } gwuo
ladder-suggestion = Nke na-eso n'ubube kọmputa: **{ $level }**.
ladder-beaten = Ọkwa kacha elu e meriri
ladder-key = ⭐ n'ejighị ndụmọdụ ma ọ bụ mweghachi
rated-games = egwuregwu ogo { $games }
rating-chart = Eserese ogo n'ime { rated-games }: { $best } bụ nke kacha elu, ọ bụ { $rating } ugbu a.
history-title = Egwuregwu ndị gwụrụ, peeji { $page }
history-empty = Ọ dịbeghị egwuregwu gwụrụ ebe a.
history-game = { $outcome ->
    [win] Mmeri megide { $opponent }
    [draw] Ọhara megide { $opponent }
    [loss] Ọdịda n'aka { $opponent }
    [walkover] Mmeri n’ihi na { $opponent } abịaghị
    [forfeit] Abịaghị egwu megide { $opponent }
    [void] A kwaturu ya: megide { $opponent }
   *[none] A kwụsịrị ya: megide { $opponent }
}
open-a-game = Mepee egwuregwu
newer = Ndị ọhụrụ
older = Ndị ochie
download = Budata

## The games

game-mancala = Mancala
    .blurb = ụlọ isii, ịkụ ọzọ na iri okwe
game-azigo = Azigo
    .blurb = okwe ndị Igbo nwere ụlọ iri abụọ na nchekwa
game-kalah = Kalah
    .blurb = "capture" nke ekwentị: okwe ga-adị n'ụlọ chere ihu
game-oware = Oware
    .blurb = nke ndị Akan: rie abụọ na atọ
game-avalanche = Avalanche
    .blurb = na-akụ ruo mgbe okwe dara n'ụlọ efu (enweghị ogo)
game-long = Ogologo
    .blurb = Mancala n'ụlọ iri abụọ
game-mangala = Mangala
    .blurb = nke ndị Turkey: rie ọnụọgụ na-eke abụọ
game-congkak = Congkak
    .blurb = nnyefe nke Ndịda Ọwụwa Anyanwụ Eshia, ụlọ asaa (enweghị ogo)
game-ayoayo = Ayoayo
    .blurb = egwuregwu nnyefe ndị Yoruba: si n'ụlọ efu rie
game-togyzkumalak = Togyzkumalak
    .blurb = nke ndị Kazakh na Kyrgyz: ụlọ itoolu na tuzdik
game-bestemshe = Bestemshe
    .blurb = obere Togyzkumalak: ụlọ ise, enweghị tuzdik
game-bohnenspiel = Bohnenspiel
    .blurb = egwuregwu agwa ndị Germany: rie abụọ, anọ na isii
game-al-manqala = Al-manqala
    .blurb = o si Palestine na Syria: rie abụọ na anọ
game-vai-lung-thlan = Vai Lung Thlan
    .blurb = nke ndị Mizo: kụọ otu aka elekere si aga, rie okwe nọ naanị ya
game-nam-nam = Nam-nam
    .blurb = egwuregwu nnyefe ndị Akan: kpokọta anọ anọ
game-hoyito = Hoyito
    .blurb = egwuregwu nnyefe ndị Dominican: mee anọ anọ (enweghị ogo)
game-endodoi = Endodoi
    .blurb = egwuregwu nnyefe ndị Maasai n'ụlọ asatọ
game-pallanguzhi = Pallanguzhi
    .blurb = nke ndị Tamil: rie ụlọ na-eso ụlọ efu
region = { $region ->
    [africa] Afrịka
    [asia] Eshia
    [west] Yurop na Amerịka
   *[familiar] Ndị a ma ama
}
as-written = dịka i si dee ya
setting-row = Mmalite na-ahaghị nha
    .meaning = ahịrị ọ bụla ji { $value } amalite

setting-bowls = Ụlọ dị n'ahịrị
    .meaning = ụlọ { $value } n'akụkụ ọ bụla
setting-seeds = Okwe dị n'ụlọ ọ bụla
    .meaning = okwe { $value } n'ụlọ ọ bụla
setting-moves = Oke nzọụkwụ
    .meaning = nzọụkwụ { $value } onye ọ bụla
setting-heap = Okwe dị n'ụlọ ọ bụla juru eju
    .meaning = okwe { $value } n'ụlọ ọ bụla juru eju
setting-reserve = Nchekwa na mmalite
    .meaning = okwe { $value } na nchekwa na mmalite
setting-takes = Ọnụọgụ a na-eri
    .meaning = rie ma ụlọ chere ihu nwee { $counts }
setting-capture = Iji ụlọ efu eri
    .meaning = { $value ->
        [always] iri achọghị okwe n'ụlọ chere ihu
        [opposite] iri chọrọ okwe n'ụlọ chere ihu
        [beyond] rie ụlọ na-eso ụlọ efu
       *[never] a naghị eji ụlọ efu eri
    }
setting-extra-turn =
    .meaning = { $value ->
        [on] ịkwụsị n'ọba gị na-enye gị nzọụkwụ ọzọ
       *[off] a naghị akụ ọzọ
    }
setting-relay = Ọkụkụ nnyefe
    .meaning = { $value ->
        [on] okwe ikpeazụ dakwasị ndị ọzọ, e kporo ha kụrụ gawa
        [next] si n'ụlọ na-eso okwe ikpeazụ kụrụ gawa
       *[off] nzọụkwụ na-akwụsị n'okwe ikpeazụ ya
    }
setting-tuzdik =
    .meaning = { $value ->
        [on] okwe atọ nwere ike inye tuzdik
       *[off] enweghị tuzdik
    }
setting-leftovers = Okwe fọdụrụ
    .meaning = { $value ->
        [owner] okwe fọdụrụ bụ nke onye nwe ahịrị ha
        [last-four] okwe anọ ikpeazụ bụ nke onye nwetara okwe ikpeazụ
       *[other] okwe fọdụrụ bụ nke onye okwe ya gwụrụ
    }
setting-direction =
    .meaning = { $value ->
        [clockwise] kụọ otu aka elekere si aga
       *[counter-clockwise] kụọ megide otu aka elekere si aga
    }
setting-start-bowl = Ụlọ ị na-ekporo
    .meaning = { $value ->
        [skipped] ị gbaa gburugburu, wụfee ụlọ i si malite
        [keeps-one] otu okwe na-anọgide
       *[sown] kporo okwe niile
    }
setting-large-bowl =
    .meaning = { $value ->
        [skipped] ị na-awụfe ọba
       *[sown] ị na-atụnye n'ọba gị
    }
setting-fours = Anọ anọ mgbe a na-akụ
    .meaning = { $value ->
        [owner] anọ ọ bụla bụ nke onye nwe ahịrị ya
        [mover] anọ ọ bụla bụ nke onye mere ya
       *[off] anọ na-anọgide ebe ha nọ
    }
setting-count = Iji ọnụọgụ eri
    .meaning = { $value ->
        [off] a naghị eji ọnụọgụ eri
        [even] rie ọnụọgụ na-eke abụọ
       *[other] rie ma okwe ikpeazụ mee { $counts }
    }
setting-count-in =
    .meaning = { $value ->
        [both] a na-eri otu ahụ n'ahịrị abụọ ahụ
       *[theirs] a na-eri otu ahụ naanị n'ahịrị nke ọzọ
    }
setting-chain =
    .meaning = { $value ->
        [on] iri na-aga n'ihu ruo n'ụlọ ndị ọzọ
       *[off] a naghị eri n'usoro
    }
setting-empty-row = Ahịrị tọgbọ chakoo
    .meaning = { $value ->
        [waits] egwuregwu na-agwụ ma onye o ruuru enweghị okwe
        [passes] a na-agafe onye ahịrị ya tọgbọ chakoo
        [fed] a ga-enyerịrị ahịrị tọgbọ chakoo nri
        [spared] a ga-enyerịrị ahịrị tọgbọ chakoo nri, a gaghịkwa erichapụ ahịrị
       *[ends] ahịrị tọgbọrọ chakoo, egwuregwu agwụ
    }

brief-unlike = N'adịghị ka { $game }: { $settings }.
rules-changed = a gbanwere iwu { $rules }

start-even = Onye ọ bụla nwere ahịrị ụlọ { $bowls }, okwe { $seeds } n'ụlọ ọ bụla, na ọba efu na njedebe ya.
start-azigo = Onye ọ bụla nwere ahịrị ụlọ { $bowls }, nke ji ụlọ { $full } nwere okwe { $heap } na nke ọ bụla malite, otu okwe esochie. Ọba ọ bụla bụ **nchekwa** nwere okwe { $reserve }.
start-uneven = Onye ọ bụla nwere ahịrị ụlọ nwere okwe { $counts } n'usoro e si akụ, na ọba efu na njedebe ya.
start-clockwise = Ọlaedo na-ebu ụzọ. Ahịrị ala na-akụga n'aka ekpe; ahịrị elu na-akụga n'aka nri.

## The parts of a game, one sentence each, for the rules page and the lessons

rule-lift = **Kụọ.** Kporo okwe niile dị n'otu ụlọ gị, tụnye otu n'ụlọ ọ bụla na-eso ya, n'ahịrị abụọ ahụ.
rule-keep-one = **Kụọ.** Okwe karịa otu n'ụlọ gị, otu ga-anọgide; okwe nọ naanị ya na-aga n'ihu. Tụnye otu n'ụlọ ọ bụla na-eso ya, n'ahịrị abụọ ahụ.
rule-store-sown = Tụnye otu okwe n'**ọba** gị ka ị na-agafe ya, ma wụfee ọba ibe gị.
rule-store-skipped = A naghị akụnye okwe n'**ọba**. Naanị ihe e riri na-aba na ya.
rule-skip-start = Ị **gbaa gburugburu**, wụfee ụlọ okwe ahụ si.
rule-relay-on = **Nnyefe.** Okwe ikpeazụ daba n'ụlọ okwe dịbu na ya, n'ahịrị nke ọ bụla, kporo ụlọ ahụ otu ahụ kụrụ gawa.
rule-relay-next = **Nnyefe.** Ọ bụrụ na ụlọ nwere okwe na-eso okwe ikpeazụ, kporo ụlọ ahụ otu ahụ kụrụ gawa.
rule-relay-count = Iri site n'ọnụọgụ na-akwụsị nnyefe ahụ.
rule-relay-tuzdik = Tuzdik ọhụrụ na-akwụsị nnyefe ahụ.
rule-laps = Nnyefe na-akwụsị ma o ruo ugboro 500, ọ naghịkwa eri ihe mgbe ahụ.
rule-go-again = **Kụọ ọzọ** ma okwe ikpeazụ daba n'ọba gị.
rule-fours-owner = **Anọ anọ.** Okwe ọ bụla daba n'ụlọ mee anọ kpọmkwem, ha abụrụ nke onye nwe ahịrị ahụ ozugbo.
rule-fours-mover = **Anọ anọ.** Okwe ọ bụla daba n'ụlọ mee anọ kpọmkwem, ha abụrụ nke gị ozugbo, n'ahịrị nke ọ bụla.
rule-fours-count = Ọ bụrụ na okwe ikpeazụ erie site n'ọnụọgụ, nke ahụ na-ebu ụzọ.
rule-capture-always = **Rie.** Okwe ikpeazụ daba n'ụlọ efu dị n'ahịrị gị, ya na okwe niile chere ya ihu ga-aba n'ọba gị, ọbụna ma ọ dịghị nke dị ebe ahụ.
rule-capture-opposite = **Rie.** Okwe ikpeazụ daba n'ụlọ efu dị n'ahịrị gị ma e nwee okwe chere ya ihu, ya na ha ga-aba n'ọba gị. Ọ bụrụ na e nweghị, ọ ga-anọgide.
rule-capture-beyond = **Rie.** Ọ bụrụ na ụlọ na-eso okwe ikpeazụ gị bụ ụlọ efu, rie okwe dị n'ụlọ na-eso nke ahụ.
rule-capture-relay = Nke a na-eme naanị ebe nnyefe ahụ kwụsịrị.
rule-count-theirs = **Rie.** Okwe ikpeazụ mee { $counts } n'ahịrị ibe gị, rie okwe dị n'ụlọ ahụ.
rule-count-both = **Rie.** Okwe ikpeazụ mee { $counts } n'ahịrị nke ọ bụla, rie okwe dị n'ụlọ ahụ.
even-number = ọnụọgụ na-eke abụọ (2, 4, 6…)
rule-chain-back = **Rie n'usoro.** I jiri ọnụọgụ rie, ị ga-erikwa n'ụlọ ndị bu ya ụzọ n'otu n'otu, ruo na nke na-enweghị ụdị ọnụọgụ ahụ.
rule-chain-on = **Rie n'usoro.** Iri ụlọ na-eso ụlọ efu na-aga n'ihu ma ọ bụrụhaala na ụlọ nwere okwe na-eso ụlọ efu.
rule-tuzdik = **Tuzdik.** Okwe ikpeazụ mee atọ n'ahịrị ibe gị, rie ha, ụlọ ahụ aghọọ tuzdik gị, nwee akara X. Ọ gaghị eme ma ọ bụrụ na i nweela otu, na ọ bụ ụlọ ikpeazụ n'ahịrị, ma ọ bụ na nke ibe gị nwere otu nọmba ahụ.
rule-toll = Okwe ọ bụla dabara na tuzdik na-aba n'ọba onye nwe ya, n'agbanyeghị onye kụrụ ya.
rule-no-captures = **A naghị eri okwe**.
rule-feed = **Nye nri.** Ahịrị ibe gị tọgbọrọ chakoo, nzọụkwụ gị ga-ahapụrịrị okwe na ya.
rule-spare = Okwe ikpeazụ gaara eri okwe ibe gị niile **anaghị eri ihe ọ bụla**.
rule-spare-fours = A ka na-eri anọ anọ.
rule-pass = **A na-agafe** onye ahịrị ya tọgbọ chakoo ruo mgbe o nwetara okwe ọzọ.
rule-end-either = **Njedebe** na-abịa ozugbo otu ahịrị tọgbọrọ chakoo.
rule-end-both = **Njedebe** na-abịa mgbe ahịrị abụọ ahụ tọgbọrọ chakoo.
rule-end-stuck = **Njedebe** na-abịa mgbe onye o ruuru enweghị ike ịkụ.
rule-end-early = Egwuregwu na-agwụkwa mgbe otu ọba nwere ihe karịrị ọkara okwe, ma ọ bụ ọnọdụ pụtara ọzọ.
rule-end-third = Ọ bụrụ na otu ahịrị tọgbọ chakoo, ọ ga-abụ nke ugboro atọ.
rule-sweep-owner = Onye ọ bụla akpokọta ahịrị ya, onye ọba ya ka jupụta emerie.
rule-sweep-other = Onye ahịrị ya tọgbọ chakoo na-akpokọta ahịrị nke ọzọ; ma ọ bụghị ya, onye ọ bụla akpokọta nke ya. Onye ọba ya ka jupụta emerie.
rule-last-four = Nzọụkwụ hapụ **okwe na-akarịghị anọ** n'ahịrị abụọ ahụ, ha abụrụ nke onye ikpeazụ nwetara okwe na nzọụkwụ ahụ; ọ bụrụ na o nweghị, ha abụrụ nke onye kụrụ ya.
start-directions = Ọlaedo na-ebu ụzọ. Ahịrị ala na-akụga n'aka nri; ahịrị elu na-akụga n'aka ekpe.

azigo-sow = **Kụọ** naanị n'ahịrị gị, otu okwe n'otu ụlọ, si n'ụlọ ikpeazụ gbaghachi na nke mbụ. Okwe karịa otu, otu ga-anọgide; okwe nọ naanị ya na-aga n'ụlọ na-eso.
azigo-reserve = Ma ọ bụ si na **nchekwa** gị kụọ okwe ole ị chọrọ, malite n'ụlọ mbụ dị n'ahịrị gị.
azigo-capture = **Rie.** Ọ bụrụ na ụlọ chere okwe ikpeazụ gị ihu nwere { $counts }, ha ga-aba na nchekwa gị.
azigo-run = Otu ahụkwa ka ụlọ ndị bu ya ụzọ, laghachi azụ n'ụzọ i si akụ, gbagharịa na njedebe, ruo n'ụlọ nwere ọnụọgụ ọzọ.
azigo-no-seeds = O ruo gị ma i nweghị okwe n'ahịrị ma ọ bụ na nchekwa, e meriela gị.
azigo-finish = **Njedebe.** Onye ọ bụla mechaa { moves }, onye ka nwee okwe n'ahịrị na nchekwa emerie.

print = Bipụta
print-ready = **{ $game }**: bọọdụ maka ezigbo okwe, na iwu ya. Bipụta ya n'akwụkwọ A4 ma ọ bụ Letter, naanị n'otu ihu.
print-start = Tinye n'ụlọ ọ bụla okwe ole e dere n'ime ya, ma kụọ n'ụzọ akụ ndị ahụ na-egosi.
print-way-back = Akara ntụpọ ahụ na-esi n'ụlọ ikpeazụ nke ahịrị laghachi na nke mbụ ya.
print-first = Akụkụ a na-ebu ụzọ
print-second = Akụkụ a na-esote
print-sheet = Akwụkwọ { $number } n'ime { $sheets }
print-tape-to = Bee n'akara a, were teepu mado ya n'akwụkwọ { $number }
print-covered-by = Akwụkwọ { $number } ga-anọ ebe a
print-joining = Bipụta akwụkwọ niile nke bọọdụ ahụ n'otu nha. Malite na nke abụọ, bee nke ọ bụla n'akara dị n'aka ekpe ya, tụkwasị ya na nke bu ya ụzọ ka ọkara dayamọnd ndị ahụ zukọta, were teepu mado ya.
origin-azigo = Azigo bụ egwuregwu ndị Igbo nke Naịjirịa. E dekọrọ iwu ndị a n'Arọchukwu; obodo ndị ọzọ nwere nke ha. Anyị hapụrụ omenala n'ụzọ abụọ: e nwere oke nzọụkwụ, a na-egosikwa nchekwa kama izo ya ezo.

origin-oware = Oware si n'aka ndị Akan nke Ghana. Nke a bụ ụdị ya a na-akpọ abapa.
origin-mangala = Mangala bụ egwuregwu asọmpi ndị Turkey. Aha ya si n'aka ndị Ottoman, iwu ndị a malitere n'afọ 2009. Otu nzute asọmpi bụ egwuregwu ise; ebe a, a na-agụ nke ọ bụla iche.
origin-congkak = A na-egwu Congkak n'agwaetiti Ndịda Ọwụwa Anyanwụ Eshia, ebe a na-akpọkwa ya Sungka, Congklak na Dakon. Anyị hapụrụ omenala n'ụzọ atọ: n'omenala, a na-akụkarị ya otu aka elekere si aga, mmadụ abụọ ahụ na-amalitekarị otu mgbe, o nwekwara agba ndị ọzọ nwere ụlọ gbara ọkụ. Ebe onye mbụ na-amalite naanị ya, o nwere ike imeri tupu ibe ya akụọ, ya mere o nweghị ogo.
origin-ayoayo = Ayoayo bụ egwuregwu ndị Yoruba nke Naịjirịa. Ayò ọlọ́pọ́n a ka mara amara bụ Oware. Ọ bụ anyị tinyere oke ugboro 500 na ịkwụsị ma ọnọdụ pụta ọzọ, ka nzọụkwụ na egwuregwu ọ bụla nwee njedebe.

origin-togyzkumalak = Togyzkumalak bụ egwuregwu ndị Kazakh na Kyrgyz, a na-akpọ Toguz korgool na Kyrgyzstan. Ọ bụ anyị tinyere ịkwụsị ma ọnọdụ pụta ọzọ, ka egwuregwu ọ bụla nwee njedebe. Anyị na-akpokọtakwa ahịrị ma mmadụ jiri ihe karịrị ọkara merie; ọ naghị agbanwe onye mmeri.
origin-bestemshe = Bestemshe bụ obere nwanne Togyzkumalak nke ndị Kazakh. Ọ bụ anyị tinyere ịkwụsị ma ọnọdụ pụta ọzọ, ka egwuregwu ọ bụla nwee njedebe. Anyị na-akpokọtakwa ahịrị ma mmadụ jiri ihe karịrị ọkara merie; ọ naghị agbanwe onye mmeri.
also-called = A na-akpọkwa ya { $names }.
origin-bohnenspiel = Ndị Germany bi na Baltic na Prussia gwuru Bohnenspiel, Jahn kọwakwara ya n'afọ 1923. Ọ bụ anyị tinyere ịkwụsị ma ọnọdụ pụta ọzọ.
origin-al-manqala = Al-manqala si Palestine na Syria. N'omenala, a na-eke okwe na-agbagharị ebighị ebi ụzọ abụọ, mana anyị na-akpokọta ha. Onye e richapụrụ ahịrị ya na-akpokọtakwa; otu a ka anyị si ghọta ya.
origin-vai-lung-thlan = Vai Lung Thlan bụ egwuregwu ndị Mizo nke India, nke Shakespear kọwara n'afọ 1912. Ọ bụ anyị tinyere ịkwụsị n'oge.
origin-nam-nam = Nam-nam si n'aka ndị Akan nke Ghana. N'omenala, a na-egwu ya n'agba n'agba iji rite ụlọ; ebe a ọ bụ otu agba. Ọ bụ anyị tinyere oke nnyefe na ịkwụsị n'oge.
origin-hoyito = Hoyito si Dominican Republic. A na-egwukwa ya n'agba n'agba; ebe a ọ bụ otu agba. Ọ bụ anyị tinyere oke nnyefe na ịkwụsị n'oge. Onye nke abụọ na-emerikarị, ya mere o nweghị ogo.
origin-endodoi = Endodoi bụ egwuregwu ndị Maasai, nke bọọdụ ya na-adị iche iche n'ibu. Ọ bụ anyị tinyere oke nnyefe na ịkwụsị n'oge.
origin-pallanguzhi = Pallanguzhi bụ egwuregwu ndị Tamil nwere ọtụtụ ụdị n'obodo dị iche iche. N'omenala, a na-egwu ya n'agba n'agba; ebe a ọ bụ otu agba, e ji okwe isii Durai dekọrọ n'afọ 1928 egwu. Ọ bụ anyị tinyere oke nnyefe na ịkwụsị n'oge.

## House rules

house-rules = Iwu nke anyị
workshop-advice = Zaa nke ọ bụla n'ajụjụ anọ a. Chekwaa na-enye iwu ndị a aha maka sava dum.
workshop-changed = Iwu ndị a dị iche na nke e chekwara dịka **{ $name }**.
workshop-known = Ndị a bụ iwu **{ $game }**.
workshop-code = Na sava ọ bụla, tinye nke a na `rules`: { $code }
workshop-board = Bọọdụ
    .question = Kedu ka bọọdụ ahụ dị?
workshop-sowing = Ọkụkụ
    .question = Kedu ka e si akụ okwe?
workshop-capturing = Iri okwe
    .question = Kedu ka e si eri okwe?
workshop-end = Njedebe
    .question = Kedu ka egwuregwu si agwụ?
workshop-more = Mgbanwe ndị ọzọ
workshop-row-field = Okwe n'ụlọ ọ bụla, dịka 1,2,3,4,5,6
workshop-try = Nwaa ya
workshop-copy = Detuo n'ebe ọrụ m
workshop-author = **{ $name }** dere ya
workshop-save-changes = Chekwaa mgbanwe
workshop-save-new = Chekwaa dịka nke ọhụrụ
workshop-remove-question = Ka m wepụ **{ $name }** na sava a? Egwuregwu ndị ji iwu ahụ ka ga-eji ya.
workshop-remove-yes = Ee, wepụ ya
fair = Ohere ọ hà nha?
fair-played = **Atụmatụ**, site n'egwuregwu { $games } kọmputa ike ha hà gwuru: onye bu ụzọ na-enweta **{ $score }%**, otu egwuregwu na-ewekarị { moves }, { $draws }% na-abụkwa ọhara.
fair-proven = { $winner ->
    [first] **Doro anya:** e gwuo nke ọma, onye bu ụzọ ga-eji okwe { $seeds } merie.
    [second] **Doro anya:** e gwuo nke ọma, onye nke abụọ ga-eji okwe { $seeds } merie.
   *[nobody] **Doro anya:** e gwuo nke ọma, ọ ga-abụ ọhara.
}
fair-differs = Ndị mmadụ na-emehie ihe dịka kọmputa ndị ahụ, ya mere egwuregwu gị ga-eyi atụmatụ ahụ karịa egwuregwu zuru oke.
fair-verdict = { $verdict ->
    [endless] Egwuregwu ya dị ogologo karịa ihe a ga-anwale na sekọnd ole na ole.
    [over-at-once] ⚠️ Egwuregwu a na-agwụ ihe fọrọ nke nta ka ọ bụrụ ozugbo.
    [never-scores] ⚠️ Ọ dịghị onye na-enweta okwe tupu a kpokọta ahịrị.
    [first] ⚠️ Mgbe ndị mmadụ na-egwu, ọ na-akara onye bu ụzọ mma.
    [second] ⚠️ Mgbe ndị mmadụ na-egwu, ọ na-akara onye nke abụọ mma.
    [dull] ⚠️ Ọ hà nhata, mana ọ naghị atọ ụtọ: ọtụtụ egwuregwu na-abụ ọhara ma ọ bụ na-agwụ ngwa ngwa.
   *[fair] ✅ Akụkụ abụọ ahụ nwere ezi ohere.
}
fair-nearby = E mee otu mgbanwe, onye bu ụzọ ga-enweta { $score }%: { $change }.
fair-no-nearby = Ahụghị m otu mgbanwe ga-edozi ya.
fair-use = Mee mgbanwe ahụ
workshop-saved-by = **{ $name }** chekwara ya. Tinye aha ya na `rules` mgbe ị na-ama aka.
workshop-removed = E wepụla **{ $name }**. Egwuregwu ndị ji iwu ahụ ka ga-eji ya.
refusal-rules-removed = E wepụla usoro iwu ahụ.
workshop-presets = Si n'egwuregwu malite
workshop-saved = Ndị e chekwara na sava a
save = Chekwaa
save-form = Chekwaa iwu ndị a
save-form-field = Aha a ga-enye ha
remove = Wepụ
challenge-anyone = Maa onye ọ bụla aka

## Lessons

learners-friend = Enyi
exercise-heading = { $game }, { $number } n'ime { $exercises }: { $title }
exercise-did = { $fell ->
    [own] Ị kụrụ { $sowing }, okwe ikpeazụ adaba n'ụlọ { $bowl } nke gị.
    [across] Ị kụrụ { $sowing }, okwe ikpeazụ adaba n'ụlọ { $bowl } dị n'ahịrị nke ọzọ.
   *[store] Ị kụrụ { $sowing }, okwe ikpeazụ adaba n'ọba gị.
}
exercise-captured = { $fell ->
    [own] Ị kụrụ { $sowing }, okwe ikpeazụ adaba n'ụlọ { $bowl } nke gị ma rie okwe { $seeds }.
   *[across] Ị kụrụ { $sowing }, okwe ikpeazụ adaba n'ụlọ { $bowl } dị n'ahịrị nke ọzọ ma rie okwe { $seeds }.
}
exercise-wrong = Ọ bụghị nke ahụ, nwaakwa ọzọ.
lesson-bao-notation = A na-eji ụlọ na akụ ede ọkụkụ. Kpakpando pụtara na ọ naghị eri ihe ọ bụla.
lesson-welcome = Onye ka nwee okwe n'ọba ya na-emeri. Nke gị dị n'akụkụ aha gị.
lesson-side = { $row ->
    [top] I nwe ahịrị elu, nke na-akụga n'aka ekpe.
    [top-clockwise] I nwe ahịrị elu, nke na-akụga n'aka nri.
    [bottom-clockwise] I nwe ahịrị ala, nke na-akụga n'aka ekpe.
   *[bottom] I nwe ahịrị ala, nke na-akụga n'aka nri.
}
lesson-other = Mụta egwuregwu ọzọ
lesson-title = { $topic ->
    [sow] Kụọ
    [large-bowl] Gbaa gburugburu
    [full-lap] Gburugburu zuru ezu
    [relay] Nnyefe
    [go-again] Kụọ ọzọ
    [fours] Anọ anọ
    [capture] Rie
    [count] Jiri ọnụọgụ rie
    [run] Rie n'usoro
    [tuzdik] Nweta tuzdik
    [toll] Nye tuzdik gị nri
    [feed] Nye nri
    [spare] Mee ebere
    [pass] Ngafe
    [last-four] Anọ ikpeazụ
   *[finish] Mechie ma gụọ ọnụ
}
lesson-goal = { $topic ->
    [sow] **Pịa { $bowl }.**
    [large-bowl] **Kụọ otu ụlọ ahụ ga-eru n'ahịrị nke ọzọ.**
    [full-lap] **Kụọ otu ụlọ ahụ ga-agba gburugburu dum.**
    [relay] **Chọta nzọụkwụ ga-amalite nnyefe.**
    [go-again] **Chọta ụlọ okwe ya ga-eru n'ọba gị kpọmkwem.**
    [fours] **Chọta nzọụkwụ ga-eme anọ.**
    [capture] **Chọta nzọụkwụ ga-eri otu a.**
    [count] **Chọta nzọụkwụ ga-eri otu a.**
    [run] **Chọta nzọụkwụ ga-eri n'usoro.**
    [tuzdik] **Chọta nzọụkwụ ga-enye tuzdik.**
    [toll] **Kụnye otu okwe na tuzdik gị.**
    [feed] **Kụọ otu ụlọ ahụ ga-enye ya.**
    [spare] **Chọta nzọụkwụ gaara eri ha niile, hụ ihe ga-eme.**
    [pass] **Chọta nzọụkwụ ga-eme ka a gafee enyi gị.**
    [last-four] **Chọta nzọụkwụ ga-ahapụ okwe dị ole na ole otu ahụ.**
   *[finish] **Chọta nzọụkwụ ga-akwụsị egwuregwu ma merie ya.**
}
course-done = Ị dịla njikere. Nwaa `/mancala computer`, ma ọ bụ jiri `/mancala challenge` maa enyi aka.
course-short = Maka egwuregwu mbụ, nwaa ụdị dị mkpụmkpụ: { $settings }.
course-play-short = Gwuo egwuregwu dị mkpụmkpụ
course-variants = Ihe ọmụmụ nwere obere bọọdụ nke ya. Bọtịn Iwu dị na bọọdụ ọ bụla na-egosi nha na oke egwuregwu ahụ.
try-again = Nwaa ọzọ

lesson-azigo-sow = Kụọ
    .task = Ihe ọmụmụ a ji ụlọ asatọ n'akụkụ ọ bụla. I nwe ahịrị ala, ị na-akụga n'aka nri. Otu okwe na-anọgide, belụsọ ma ọ nọ naanị ya. **Pịa A.**
    .praise = Otu okwe nọgidere, anọ adaba na B, C, D na E.
lesson-azigo-round = Gbaa gburugburu
    .task = Ị na-akụ naanị n'ahịrị gị. Ụlọ mbụ ya na-eso nke ikpeazụ. **Kụọ ụlọ ga-agbaghachi ruo A.**
    .praise = Okwe dabara na H, A na B. Ọ dịghị nke na-aga n'ahịrị nke ọzọ.
lesson-azigo-capture = Rie
    .task = **Rie okwe dị n'ụlọ E.**
    .praise = Okwe i riri na-aba na nchekwa gị, ya bụ ọba dị n'akụkụ aha gị.
lesson-azigo-reserve = Nchekwa
    .task = Ugbu a i nwe ahịrị elu, nke na-amalite na H ma na-akụga n'aka ekpe. I nwere ike isi na nchekwa gị kụọ okwe ole ị chọrọ, malite n'ụlọ mbụ ahụ. **Pịa Nchekwa, kụọ naanị ole ga-ezu ka i rie okwe dị n'ụlọ E.**
    .praise = Okwe anọ: H, G, F, E. Okwe chere ya ihu abụrụla nke gị.
lesson-azigo-finish = Njedebe
    .task = I nwe ahịrị ala ọzọ. E meriela onye na-enweghị okwe n'ahịrị ma ọ bụ na nchekwa. **Rie okwe fọdụụrụ enyi gị.**
    .praise = I meriela. Mana ọtụtụ egwuregwu na-agwụ n'oke nzọụkwụ, onye ka nwee okwe n'ahịrị na nchekwa emerie.

## Settings

settings-title = Ntọala gị
settings-board = Bọọdụ: { $state }
settings-notifications = Ọkwa: { $state }
settings-still = foto na-anọ otu ebe
settings-everywhere = Ha na-arụ ọrụ na sava niile. Ụdị gị na-emetụta bọọdụ nke gị, ma ọ bụ nke unu abụọ ma i nweghị nke gị.
state-on = gbanyere
state-off = gbanyụrụ
switch-reminders = Ncheta
    .about = ozi mgbe egwuregwu nwayọọ na-eche gị, ma ọ bụ mgbe ọ gwụrụ
switch-turn-pings = Mkpọtụrụ
    .about = ozi ozugbo o ruru gị
switch-text-board = Bọọdụ ederede
    .about = ọnụọgụ okwe e dere n'akụkụ foto, n'egwuregwu gị
switch-turn-board = Ntụgharị bọọdụ
    .about = mmadụ abụọ na-egwu, onye o ruuru ga-enwe ahịrị ala
switch-data-saver = Mbelata data
    .about = e ji naanị ederede egwu egwuregwu gị, n'enweghị foto
switch-moving-board = Bọọdụ na-agagharị
    .about = a na-akụ okwe n'otu n'otu, ewezuga ma oge dị maka egwuregwu niile
switch-dms = Bọọdụ site na DM
    .about = oge ọ bụla o ruru gị n'egwuregwu nwayọọ, bọọdụ nke gị ga-abịa
dms-offer = Oge ọzọ, ị chọrọ ka m zitere gị oge ọ bụla o ruru gị? Ọ na-abịa na DM, na bọọdụ si n'akụkụ gị. Ana m ajụ naanị otu ugboro; ọ dịkwa na `/mancala settings`.
dms-hello = Oge o ruru gị n'egwuregwu nwayọọ ga-abịa ebe a. `/mancala settings` na-akwụsị ya.
dms-stopped = { $you }, enweghị m ike izitere gị DM banyere egwuregwu gị na **{ $opponent }**, ya mere agbanyụọla bọọdụ site na DM.
refusal-dms-closed = Enweghị m ike izitere gị DM, ya mere bọọdụ gị ga-anọ n'ọwa ha. Kwe ka ozi nzuzo si na sava anyị nọkọ bịa, na ntọala nzuzo ya, ma nwaa ọzọ.
refusal-dm-failed = Discord anaghị anara DM m ugbu a, ya mere o nweghị ihe gbanwere. Biko nwaa ọzọ n'otu nkeji.
refusal-pool-off = Onye na-elekọta bot a agbanyụọla ịchọ ndị egwu. `/mancala challenge` na `/mancala computer` ka na-arụ ọrụ.
refusal-barred = Onye na-elekọta bot a amachibidola gị ịbanye n'ọgbọ. `/mancala help` na-ekwu otu ị ga-esi kpọtụrụ ya.
refusal-pool-dms-closed = Enweghị m ike izitere gị DM, ọ bụkwa ebe ahụ ka bọọdụ gị ga-abịa, ya mere anaghị m achọ. Kwe ka ozi nzuzo si na sava anyị nọkọ bịa, na ntọala nzuzo ya, ma nwaa ọzọ.
refusal-not-rated = Naanị egwuregwu ogo ka a na-egwu n'ọgbọ, nke ahụ enweghịkwa ogo. Jiri `/mancala challenge` gwuo nke ọ bụla.
refusal-pool-private = A naghị ezipu egwuregwu ọgbọ n'ọwa ma ọlị.
refusal-avoided = Ị rịọrọ ka a ghara ijikọ gị na ya ọzọ ma ọlị.
refusal-in-quick-game = I nwere egwuregwu ọsọ na-aga. Buru ụzọ gwuchaa ya: `/mancala board` ga-egosi ya.
refusal-rematch-asked = Ị rịọlarị ka unu gwuo ọzọ. `/mancala find` na-achọ onye egwu ọhụrụ.
my-side = Akụkụ m
export = Oyiri data m
export-ready = Lee ihe niile m chekwara banyere gị. Oge bụ sekọnd kemgbe 1970.
export-part = Egwuregwu gị abaghị n'otu faịlụ. Pịa bọtịn ahụ ka i nweta ndị ọzọ. Oge bụ sekọnd kemgbe 1970.
export-last = Nke a bụ faịlụ ikpeazụ nke data gị.
export-description = Data gị
forget = Chefuo m
forget-question =
    Ka m chefuo gị n'ebe niile? Ị ga-achịli aka n'egwuregwu gị ndị na-aga, ịma aka gị ga-emechi, id na aha gị ga-apụ na ndekọ m. Ogo gị ga-eso ha pụọ. A gaghị agbanweli ya.
    -# Ozi ndị dịbu na Discord ga-anọgide ebe ahụ. Ọ bụrụ na i gwuola n'ọgbọ, hash nke id gị ga-eso egwuregwu ndị ahụ nọrọ ụbọchị 30, maka mkpesa.
forget-yes = Ee, chefuo m
forget-failed = Enweghị m ike iru ndekọ m, ya mere o nwere ike ịbụ naanị akụkụ ya ka e mere. Biko pịa bọtịn ahụ ọzọ ma o nwetụ.
forgotten-already = Amaghịzi m gị, ya mere ọ dịghị ihe ọzọ m ga-echefu.
forgotten = O mechaala: ị chịliela aka n'egwuregwu { $games }, amaghịzikwa m gị. Ị lọghachi ka onye ọhụrụ, m ga-anabata gị.

## Moderation

pairing = { $south } megide { $north }
cancelled = Ịpị nke a agbanweghị ihe ọ bụla.
abort-which = Olee egwuregwu m ga-akwụsị? Ndị a kacha ọhụrụ; `player` na-ebelata ndepụta a.
abort-nothing = Ọ dịghị egwuregwu na-aga a ga-akwụsị.
abort-question = Ka m kwụsị egwuregwu **{ $south }** na **{ $north }**? Ọ ga-agwụ n'enweghị mpụtara, a gaghịkwa amaliteghachi ya.
abort-yes = Ee, kwụsị ya
aborted = A kwụsịla egwuregwu ahụ, n'enweghị mpụtara.
void-which = Olee mpụtara m ga-akwatu? Ndị a kacha ọhụrụ; `player` na-ebelata ndepụta a.
void-question = Ka m kwatuo **{ pairing }**? { $result } A ga-agụgharị ogo sizin ahụ n'etinyeghị ya. A gaghị agbanweli ya.
void-yes = Ee, kwatuo ya
void-all = Kwatuo nke ya niile
void-all-question = Ka m kwatuo mpụtara ogo na nke asọmpi niile nke **{ $name }**, na sizin niile? A ga-agụgharị ogo na ọnọdụ asọmpi n'etinyeghị ha. A gaghị agbanweli ya.
void-all-yes = Ee, kwatuo ha niile
voided = A kwatuola mpụtara { $results }, gụgharịakwa ogo.
unrank-which = Onye ka m ga-ewepụ na tebụl ogo? Ndị a kacha elu; `player` ga-eji aha ma ọ bụ id chọta onye ọ bụla.
pick-a-player = Họrọ onye egwu
unrank-question = Ka m wepụ **{ $name }** na tebụl ogo? Mpụtara niile ka ga-adị, ọ ga-alọghachikwa ma o gwuo egwuregwu ogo ọzọ.
unrank-yes = Ee, wepụ ya
unranked = **{ $name }** agaghị anọ na tebụl ogo ruo egwuregwu ogo ya ọzọ.
season-question = Ka m mechie sizin nke { $season }? Onye ọ bụla ga-esi na 1500 malite ọzọ, tebụl ochie ka ga-adị na tebụl ogo.
season-yes = Ee, bido sizin ọhụrụ
season-begun = Sizin nke { $season } amalitela.
default-rules = Iwu ndabara sava a bụ **{ $game }**.
default-rules-unrated = Iwu ndabara sava a bụ **{ $game }**. Egwuregwu e ji ha gwuo enweghị ogo.
erase-question = Ka m hichapụ egwuregwu sava a, gụnyere ndị ka na-aga, na ogo, sizin, iwu e chekwara na ndị egwu ya? A gaghị agbanweli ya.
erase-yes = Ee, hichapụ ha niile
erased = E hichapụla ihe niile m chekwaara sava a.
message-erased = Emechiela nke a: onye nhazi ehichapụla data sava a.

## Help

help =
    ### Soro ndị enyi gwuo mancala
    Họrọ otu ụlọ gị, a kụọ okwe ya n'otu n'otu gburugburu bọọdụ. Onye ọba ya ka jupụta emerie.
    `/mancala play` egwuregwu gị, ịma aka, egwuregwu ọhụrụ
    `/mancala learn` ihe ọmụmụ nkeji abụọ
    `/mancala board` na-ewedata egwuregwu gị n'ala

help-play =
    {"**"}Gwuo**
    `/mancala play` egwuregwu gị, ịma aka, egwuregwu ọhụrụ
    `/mancala challenge` maa enyi ma ọ bụ onye ọ bụla aka
    `/mancala find` onye egwu si na sava ọ bụla
    `/mancala computer` ọkwa ise, site n'onye mmụta ruo nke zuru oke
    `/mancala crowd` ọwa niile na-atụ vootu
    `/mancala board` na-ewedata egwuregwu gị n'ala
    `/mancala puzzle` agwụgwa ọhụrụ kwa ụbọchị
    -# Pịa Ndị ọzọ na bọọdụ ka ị rịọ ọhara, rịọ mweghachi ma ọ bụ chịlie aka.
    .label = Gwuo

help-learn =
    {"**"}Mụta**
    `/mancala learn` ihe ọmụmụ nkeji abụọ
    `/mancala rules` Mancala, Oware, Togyzkumalak na ndị ọzọ
    `/mancala study` ọnọdụ ma ọ bụ egwuregwu, na nzọụkwụ na nzọụkwụ
    `/mancala train` njehie nke gị, dịka mmega
    `/mancala house-rules` chepụta iwu nke gị
    .label = Mụta

help-climb =
    {"**"}Rịgoro**
    `/mancala tournament` egwuregwu gị na-eso, na tebụl
    `/mancala leaderboard` tebụl sava a
    `/mancala profile` ogo na ndekọ
    `/mancala history` kiri ma nyochaa egwuregwu ochie
    `/mancala settings` asụsụ, ncheta, data gị
    .label = Rịgoro

help-moderator =
    {"**"}Hazie**
    `/mancala-admin tournament` asọmpi na-eduzi onwe ya
    `/mancala-admin leaderboard` tebụl ogo na-emelite onwe ya
    `/mancala-admin puzzle` na-ezipụ agwụgwa ebe a kwa ụbọchị
    `/mancala-admin abort` na-akwụsị egwuregwu
    `/mancala-admin void` na-akwatu mpụtara
    `/mancala-admin unrank` na-ewepụ mmadụ na tebụl
    `/mancala-admin season` na-amalite sizin ọhụrụ
    `/mancala-admin rules` na-ahọrọ iwu ndabara sava
    `/mancala-admin language` na-ahọrọ asụsụ sava
    `/mancala-admin erase` na-ehichapụ data sava
    .label = Hazie

## When something has gone wrong

database-failed = Enweghị m ike iru ndekọ m, ya mere ọ dịghị ihe gbanwere. Biko nwaa ọzọ ma o nwetụ.
broke = Ihe mebiri n'akụkụ m. Ọ dịghị ihe mere egwuregwu gị; biko nwaa ọzọ.
no-files = Discord anaghị anara m faịlụ ebe a. Nwaa na sava ọzọ, ma ọ bụ n'ozi nzuzo gị na m.
was-slow = Ndo maka igbu oge. Lee ya ebe a.
too-slow-for-a-form = Emepeghị m fọm ahụ n'oge. Biko pịa ọzọ.

## Refusals

refusal-unreadable = Aghọtaghị m nke ahụ. `/mancala board` ga-eweta egwuregwu gị, `/mancala help` ga-egosi ndị ọzọ.
refusal-no-such-game = Enweghị m ndekọ egwuregwu ahụ. Jiri `/mancala challenge` malite nke ọhụrụ.
refusal-damaged = Ndekọ m nke egwuregwu ahụ emebiela, ya mere a gaghị egosili ya ma ọ bụ gaa n'ihu. Jiri `/mancala challenge` malite nke ọhụrụ.
refusal-busy = Ọrụ ji m aka ugbu a, ọ dịghịkwa ihe gbanwere. Biko nwaa ọzọ ma o nwetụ.
refusal-too-much-at-once = Ị rịọla ọtụtụ ihe otu mgbe, ya mere ahapụrụ m nke a. Nwaa ọzọ ma m zachaa ndị ọzọ.
refusal-too-many-files = Ezitere m gị ọtụtụ nnukwu faịlụ ugbu a. Nwaa ọzọ ma nkeji ole na ole gachaa.
refusal-in-hand = Ana m arụ ya. Azịza nke ịpị mbụ gị na-abịa.
refusal-challenged-self = Ị gaghị ama onwe gị aka. Kpọọ enyi aha, hapụ `opponent` n'efu maka onye ọ bụla, ma ọ bụ nwaa `/mancala computer`.
refusal-challenged-bot = Bot ndị ọzọ agaghị apịli bọtịn m. Kpọọ mmadụ aha, ma ọ bụ nwaa `/mancala computer`.
refusal-own-challenge = Ọ bụ gị mara aka a. Chere azịza, ma ọ bụ pịa Dezie ka ị gbanwee ya ma ọ bụ wepụ aka.
refusal-not-your-challenge = Ọ bụ onye ọzọ ka a mara aka a. Jiri `/mancala challenge` maa nke gị.
refusal-not-challenger = Naanị onye mara aka a nwere ike iwepụ ya ma ọ bụ gbanwee usoro ya.
refusal-open-to-all = Ịma aka a bụ maka onye ọ bụla, ya mere ọ dịghị mkpa ịjụ ya.
refusal-just-challenged = Ị ka kpọrọ òkù ahụ ugbu a, ọ ka ghe oghe.
refusal-just-started = Ị ka malitere egwuregwu ahụ ugbu a. `/mancala board` ga-egosi ya.
refusal-hidden = Discord ga-egosi naanị gị nke a ebe a, onye ọzọ agaghị ahụ ya. Nwaa n'ọwa i nwere ike izi ozi ma jiri ngwa mpụga, ma ọ bụ n'ozi nzuzo gị na enyi gị.
refusal-too-many-challenges = I nwere ịma aka { $most } na-eche azịza, nke bụ oke ya. Buru ụzọ wepụ otu.
refusal-too-many-games = I nwere egwuregwu { $most } na-aga, nke bụ oke ya. Buru ụzọ gwuchaa otu; `/mancala board` ga-egosi ha.
refusal-challenger-too-busy = Onye mara aka nwere egwuregwu { $most } na-aga, nke bụ oke ya. Nwaa ọzọ ma otu gwụ.
refusal-spectator = Ị na-ekiri egwuregwu a. Jiri `/mancala challenge` malite nke gị.
refusal-not-your-turn = O rubeghị gị.
refusal-your-move = O ruola gị, ya mere họrọ otu oghere. Nke ahụ ga-egosi na ị nọ ebe a.
refusal-forfeited = I tufuola egwuregwu a n'ihi abịaghị. `/mancala tournament` ga-egosi ihe na-esote.
refusal-moved-on = Egwuregwu agaala n'ihu, ya mere ịpị nke a agbanweghị ihe. Bọọdụ na-egosi otu ọ dị ugbu a.
refusal-game-over = Egwuregwu ahụ agwụla.
refusal-game-not-over = Nke ahụ bụ naanị maka egwuregwu gwụrụ agwụ.
refusal-not-a-number = "{ $typed }" abụghị ọnụọgụ okwe. Jiri nọmba dee ya, dịka 3.
refusal-no-open-games = I nweghị egwuregwu na-aga ebe a. Jiri `/mancala challenge` ma ọ bụ `/mancala computer` malite otu.
refusal-brought-already = Ị kwagharịala bọọdụ otu ugboro n'oge a, elekere ibe gị na-agakwa. Ị ga-akwagharịli ya ọzọ ma ọ kụchaa.
refusal-no-hints = Ndụmọdụ bụ naanị maka egwuregwu gị na kọmputa.
refusal-no-moves-yet = A kụbeghị ihe ọ bụla.
refusal-own-offer = Ọ bụ arịrịọ nke gị. Chere azịza, ma ọ bụ pịa Jụ ka i wepụ ya.
refusal-offer-pending = Arịrịọ adịlarị na bọọdụ. A ga-ebu ụzọ zaa ya.
refusal-offered-already = Ị rịọọla arịrịọ n'ọnọdụ a. Ị ga-arịọli ọzọ ma nzọụkwụ na-eso gasịa.
refusal-offers-used-up = A nabataghị arịrịọ gị { $most }, nke bụ oke ya n'otu egwuregwu.
refusal-nothing-to-take-back = Ị kụbeghị, ya mere ọ dịghị ihe ị ga-eweghachi.
refusal-rematch-offered = A rịọlarị ka e gwuo ọzọ. Chọọ ya n'okpuru, ma ọ bụ jiri `/mancala challenge`.
refusal-rematch-begun = Egwuregwu ọzọ ahụ amalitelarị. `/mancala board` na-egosi egwuregwu gị, `/mancala challenge` na-amalite nke ọzọ.
refusal-rematch-there = Enweghị m ike ide ebe e gwuru egwuregwu ahụ. Rịọ ka unu gwuo ọzọ na bọọdụ ya dị ebe ahụ.
rematch-posting = Ana m ezipụ arịrịọ gị ka unu gwuo ọzọ na { $channel }.
refusal-shared-already = E kesaalarị onyonyo egwuregwu a.
refusal-opponent-gone = Ibe gị anọghịzi na ndekọ m. Jiri `/mancala challenge` malite egwuregwu ọhụrụ.
refusal-no-random-start = Iwu ndị a enweghị mmalite enweghị usoro. Hapụ `start`, ma ọ bụ họrọ egwu ọzọ.
refusal-no-level-start = Egosiri bọọdụ hà nhata naanị maka `mancala` na `kalah`, n’otú ha na-adịkarị.
refusal-large-handicap = N’egwu a, `handicap` kacha ibu bụ { $most }, n’akụkụ ọ bụla.
refusal-needs-server = Nke ahụ chọrọ sava tinyerela bot a. Ị ka nwere ike igwu ebe a, n'enweghị ogo.
refusal-bot-missing = Sava a nwere iwu m, mana o nweghị bot ahụ, ya mere agaghị m echetara ndị egwuregwu, jiri aka m mee ka bọọdụ dị ọhụrụ, hazie asọmpi, ma ọ bụ zipụ agwụgwa ụbọchị. Onye nwere ikike Manage Server nwere ike itinye bot ahụ: <{ $link }>
refusal-not-moderator = Nke ahụ bụ maka ndị nhazi: ọ chọrọ ikike Manage Server.
refusal-not-host = Nke ahụ bụ maka ndị ọbịa-nnabata na ndị nhazi: ọ chọrọ ikike Manage Events ma ọ bụ Manage Server.
refusal-no-such-entrant = Onye ahụ anọghị n'asọmpi a.
refusal-removed = Onye na-ahazi asọmpi a ewepụla gị na ya.
refusal-not-author = Naanị onye dere iwu ahụ ma ọ bụ onye nhazi nwere ike ịgbanwe ya ma ọ bụ iwepụ ya.
refusal-default-rules = Iwu ahụ bụ iwu ndabara nke sava a, ya mere naanị onye nhazi nwere ike ịgbanwe ya. I nwere ike ichekwa nke gị n'aha ọhụrụ.
rules-bad-row = "{ $typed }" abụghị ahịrị. Dee ọnụọgụ 1 ruo 20, nke ọ bụla site na 0 ruo 12, ha niile aghara ịbụ efu, dịka row=1,2,3,4,5,6.
rules-row-and-size = Nye naanị row, ma ọ bụ bowls na seeds: ahịrị na-ahaghị nha nwere ọnụọgụ nke ya.
rules-bad-code = "{ $typed }" abụghị koodu zuru ezu. Detuo ya ọzọ.
refusal-bad-name = Aha ga-enwe mkpụrụedemede 1 ruo { $most }. Pịa Chekwaa ka ị nwaa ọzọ.
refusal-name-is-rules = A na-agụlarị aha ahụ dịka iwu. Pịa Chekwaa ka ị nwaa ọzọ.
refusal-name-taken = Sava a enweelarị iwu na-aza aha ahụ. Pịa Chekwaa ka ị nwaa ọzọ.
refusal-too-many-house-rules = Sava a echekwaala usoro iwu { $most }, nke bụ oke ya. Buru ụzọ wepụ otu.
refusal-nothing-to-void = Ọ dịghị mpụtara ogo a ga-akwatu.
refusal-nobody-ranked = Ahụghị m onye dị otu ahụ na tebụl ogo.
refusal-unfinished = Amalitela m, mana enweghịzi m ike iru ndekọ m. M ga-eji aka m mechaa ya ma ha lọghachi.
refusal-study-gone = Oge bọọdụ ọmụmụ ahụ agwụla, dịka ọ na-eme ma a hapụ ya otu izu. `/mancala study` ma ọ bụ Nyochaa ga-emepe ọzọ.
refusal-still-playing = Ọnọdụ ahụ bụ nke egwuregwu gị na mmadụ ka na-egwu. Mụọ ya ma egwuregwu ahụ gwụ.
refusal-still-puzzling = Nke ahụ ga-ekpughe azịza agwụgwa ị na-emechabeghị. `/mancala puzzle` nwere nke taa.
refusal-other-line = Ị nwalela ụzọ ọzọ kemgbe ahụ. Rịọ ọzọ site na bọọdụ ọmụmụ.
refusal-exercise-gone = Enwekwaghị m mmega ahụ. `/mancala train` ga-emepe ọzọ.
refusal-no-clear-mistake = Mgbe m lere anya nke ọma, ahụghị m njehie gị doro anya n'egwu ahụ ị ga-anwa ugbu a.
refusal-no-best-move = Ọ dịghị nzọụkwụ doro anya ka ibe ya mma ebe ahụ, ya mere ọ dịghị ihe a ga-achọta.
refusal-position-shared = Ị kesalarị ọnọdụ ahụ ebe a.
refusal-share-gone = Ọnọdụ ahụ anaghịzi anabata azịza.
refusal-channel-has-crowd = Ìgwè mmadụ na-egwu egwu n'ọwa a ugbu a: { $link }
refusal-no-such-vote = Enweghị m ike iji "{ $typed }" maka `vote`. Nye oge na nkeji ya, site na `15s` ruo `1d`, dịka `30s` ma ọ bụ `5m`.
refusal-teams-have-no-level = Na `teams`, kọmputa anaghị egwu, ya mere hapụ `level`.
refusal-vote-closed = E mechiela vootu ahụ, ya mere a gụghị nke a. Bọọdụ ga-egosi nke ọzọ na sekọnd ole na ole.
refusal-other-team = Ị nọ n'otu nke ọzọ. Ị ga-atụ vootu mgbe o ruru ha.
refusal-not-starter = Naanị onye malitere egwu a, ma ọ bụ onye nhazi, nwere ike ịkwụsị ya.
refusal-crowd-is-playing = Ọnọdụ ahụ si n'egwu ìgwè mmadụ na-egwu. Mụọ ya mgbe egwu gwụsịrị.
refusal-no-more-puzzles = Ị nwaala agwụgwa omume niile. Nke ụbọchị ọhụrụ ga-adị echi.
refusal-puzzle-shared = I kesaalarị mpụtara a.
refusal-card-shared = E kesaalarị iwu ndị a ebe a n'ime nkeji iri gara aga.
refusal-no-such-zone = Amaghị m mpaghara oge "{ $typed }". Dee obodo ukwu dị gị nso, ọdịiche oge dịka `UTC+1`, ma ọ bụ ihe elekere gị na-akụ ugbu a.
refusal-which-zone = "{ $typed }" ezughị iji mara mpaghara oge. Tinye otu na `zone`: { $choices }.
refusal-cannot-post = Agaghị m eji aka m zipụ bọọdụ ebe a. Achọrọ m View Channel, Send Messages na Attach Files, na ebe na-abụghị eriri okwu nzuzo.
refusal-no-such-time = Aghọtaghị m "{ $typed }" dịka oge. Dee ihe dịka `90m`, `20:00` ma ọ bụ "Fraịdee 20:00", ma ọ bụ mado akara oge Discord.
refusal-time-too-far = Oge ahụ dị anya karịa. Ọ gaghị akarị ụbọchị { $most }.
refusal-which-time = Ezipụghị m ihe ọ bụla. Jiri ntụziaka ahụ ọzọ, tinye oge ị chọrọ na `starts`.
doubt-wait-or-clock = Ọ bụ ogologo oge nchere, ka ọ bụ elekere?
doubt-date = E nwere ike ịgụ ụbọchị ahụ n'ụzọ abụọ. Olee nke bụ ụbọchị, oleekwa nke bụ ọnwa?
doubt-zone = Ọtụtụ mpaghara oge na-aza aha ahụ. Olee nke ị chọrọ?
doubt-span = Nke ahụ bụ oge abụọ, ma ọ bụ naanị mmalite ka m chọrọ. Olee mgbe ọ bụ?
doubt-half-of-day = Ọ bụ tupu etiti ehihie, ka ọ bụ mgbe ọ gasịrị?
doubt-hour = N'elekere ole? Dee oge ahụ n'uju.
doubt-night = Ọ bụ abalị bu ụbọchị ahụ ụzọ, ka ọ bụ nke na-eso ya?
doubt-week = Ọ bụ n'izu a, ka ọ bụ n'izu na-abịa?
doubt-weekday = Ụbọchị ọnwa ahụ dabara n'ụbọchị ọzọ n'izu. Olee nke ị chọrọ?
doubt-clocks-change = A na-agbanwe elekere mgbe ahụ, ya mere a na-awụfe oge ahụ ma ọ bụ ọ bịa ugboro abụọ. Olee nke ị chọrọ?
doubt-past = Oge ahụ agafeela. Olee mgbe ị chọrọ?
refusal-long-tournament-name = Aha asọmpi agaghị akarị mkpụrụedemede { $most }.
refusal-too-many-tournaments = Sava a nwere asọmpi { $most } mepere emepe, nke bụ oke ya. Buru ụzọ kagbuo otu.
refusal-no-tournament = Ahụghị m asọmpi ebe a. Onye nhazi nwere ike iji `/mancala-admin tournament` hazie otu.
refusal-tournament-over = Asọmpi ahụ agwụla.
refusal-tournament-full = Asọmpi ahụ nwere ndị egwu { $most }, nke bụ oke ya.
refusal-last-round = Agba ikpeazụ amalitela, ya mere oge isonye agafeela.
refusal-field-closed = Usoro a anaghị anabata ndị egwu ọhụrụ ma ọ malite.
refusal-knocked-out = Ị dapụla n'asọmpi a.
refusal-rounds-are-fixed = `rounds` bụ maka asọmpi usoro Swiss. N'usoro ndị ọzọ, ọnụọgụ ndị egwu na-ekpebi ya.
refusal-arena-options = Arena chọrọ `pace` dị ngwa, dịka `blitz` ma ọ bụ `10+5`, o nweghịkwa `rounds`, `games` ma ọ bụ `pause`.
refusal-minutes-of-arena = Naanị arena nwere `minutes`.
refusal-cannot-mention = Gị onwe gị enweghị ike ịkpọtụ ọrụ ahụ, ma ọ bụ na ọ bụ mmadụ niile, ya mere ezipụghị m ihe ọ bụla.
refusal-bot-cannot-mention = Enweghị m ike ịkpọtụrụ ọrụ ahụ, ya mere ezipụghị m ihe ọ bụla. Kwe ka onye ọ bụla kpọtụ ya, ma ọ bụ kwe ka m kpọtụ ọrụ niile ebe a.
refusal-too-late-to-leave = Ị kụọla n'egwuregwu a, ya mere naanị ịchịli aka ka ị ga-emeli. I nwere ike ịpụ tupu nzọụkwụ mbụ gị na nke na-eso.
refusal-no-such-pace = Aghọtaghị m "{ $typed }" dịka elekere. Dee `blitz`, `live`, `daily` ma ọ bụ `relaxed`; nkeji na sekọnd site na `1+0` ruo `180+180`; ma ọ bụ ụbọchị kwa nzọụkwụ site na `1d` ruo `14d`.
refusal-which-pace = "{ $typed }" egosighị ma ọ bụ nkeji ka ọ bụ ụbọchị. Dee elekere ahụ n'uju na `pace`: { $choices }.
refusal-not-entered = Ị nọghị n'asọmpi a, ya mere ọ dịghị ihe gbanwere.
refusal-too-few-to-start = Ọ chọrọ ndị egwu abụọ tupu ọ malite.
refusal-no-take-backs = A naghị eweghachi nzọụkwụ n'asọmpi.
refusal-not-beaten = Nke ahụ bụ maka onye na-enweghịzi ike ịchụkwute. Iji nyefee, pịa Ndị ọzọ.
refusal-no-such-season = Sava a enweghị sizin dị otu ahụ.

illegal-game-over = A gaghị akụli ya: egwuregwu agwụla.
illegal-no-such-bowl = A gaghị akụli ya: bọọdụ a enweghị ụlọ { $bowl }.
illegal-empty-bowl = A gaghị akụli ya: ụlọ { $bowl } tọgbọ chakoo.
illegal-must-feed = A gaghị akụli ya: ahịrị nke ọzọ tọgbọ chakoo, ya mere nzọụkwụ ahụ ga-erurịrị ya.
illegal-must-leave-seed = A gaghị akụli ya: ahịrị nke ọzọ tọgbọ chakoo, ya mere nzọụkwụ ahụ ga-ahapụrịrị okwe na ya.
illegal-no-reserve = A gaghị akụli ya: naanị Azigo nwere nchekwa e si akụ.
illegal-empty-reserve = A gaghị akụli ya: nchekwa tọgbọ chakoo.
illegal-reserve-holds = A gaghị akụli ya: kụọ opekata mpe otu okwe, ma akụla karịa { $seeds } dị na nchekwa.

rules-blank = Kpọọ iwu aha: { $choices }.
rules-unknown = Ọ dịghị iwu a na-akpọ "{ $typed }"; nwaa { $choices }.
rules-unknown-setting = { $game } enweghị ntọala "{ $typed }"; nwaa { $choices }.
rules-no-value = "{ $typed }" kwesịrị ịbụ ntọala na ihe ọ ga-abụ, dịka bowls=8.
rules-not-between = { $setting } ga-abụ ọnụọgụ site na { $least } ruo { $most }, ọ bụghị "{ $typed }".
rules-not-even = { $setting } ga-abụ ọnụọgụ na-eke abụọ site na { $least } ruo { $most }, ọ bụghị "{ $typed }".
rules-not-among = { $setting } ga-abụ { $choices }, ọ bụghị "{ $typed }".
rules-twice = E nyere { $setting } ugboro abụọ, n'ụdị dị iche iche.

## The commands' descriptions, and their options'

option-rules = Egwuregwu, aha e chekwara ebe a, ma ọ bụ iwu dịka: kalah seeds=6
option-bowls = Ụlọ dị n'ahịrị ọ bụla
option-seeds = Okwe dị n'ụlọ ọ bụla na mmalite
option-start = Bọọdụ mbụ: nkịtị, enweghị usoro, ma ọ bụ hà nhata
option-handicap = Mkpụrụ mbido maka onye nke ọzọ; n’okpuru efu, maka gị
option-pace = Elekere, dịka blitz, 7+3 ma ọ bụ 3d; otu izu kwa nzọụkwụ ma ị hapụ ya
option-zone = Obodo, UTC+1, ma ọ bụ ihe elekere gị na-akụ ugbu a; ma ọ bụghị ya, oge sava a
option-whose = Nke onye; nke gị ma ị hapụ ya
choice-pace = { $name ->
    [blitz] ọsọ ọsọ: { $pace }
    [live] ozugbo: { $pace }
    [daily] kwa ụbọchị: { $pace }
   *[relaxed] nwayọọ: { $pace }
}
choice-first = { $first ->
    [me] mụ
    [opponent] ibe m
   *[random] fee nza
}

command-mancala = Gwuo mancala
command-on-member = Maa aka na mancala
command-mancala-play = Malite ebe a: egwuregwu gị, ịma aka na-eche, enyi ma ọ bụ kọmputa
command-mancala-find = Chọta onye egwu gị na ya hà n'ike, site na sava ọ bụla
    .rules = Egwuregwu ogo ọ bụla
    .pace = Oge; otu ụbọchị kwa nzọụkwụ ma ị hapụ ya
command-mancala-challenge = Maa enyi ma ọ bụ onye ọ bụla aka
    .start = { option-start }
    .handicap = { option-handicap }
    .opponent = Onye ị ga-eso gwuo; onye ọ bụla nwere ike ịnabata ma ị hapụ ya
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .rated = Ma a ga-agụ ya na tebụl ogo; ee ma ị hapụ ya
    .first = Onye ga-ebu ụzọ; ị họrọ mmadụ, egwuregwu agaghị enwe ogo
    .games = Gwuo nzute nwere egwuregwu ole a, a na-agbanwe oche
command-mancala-computer = Soro kọmputa gwuo, site n'onye mmụta ruo nke zuru oke
    .start = { option-start }
    .handicap = { option-handicap }
    .level = Otu o si mara egwu; mfe ma ị hapụ ya
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .first = Onye ga-ebu ụzọ; gị ma ị hapụ ya
command-mancala-crowd = Ka ọwa niile tụọ vootu na nzọụkwụ ọ bụla
    .rules = { option-rules }
    .level = Otu o si mara egwu; mfe ma ị hapụ ya
    .teams = Otu abụọ na-asọ mpi, na-enweghị kọmputa
    .vote = Ogologo vootu ọ bụla, site na 15s ruo 1d; nkeji abụọ ma a hapụ ya
command-mancala-board = Wedata egwuregwu gị n'ala ọwa a
command-mancala-puzzle = Chọta nzọụkwụ ga-emeri: ọnọdụ ọhụrụ kwa ụbọchị
    .rules = Mancala, Azigo, Oware ma ọ bụ Togyzkumalak; egwuregwu sava ma ị hapụ ya
command-mancala-train = Nwaa ọzọ ebe i mehiere n'egwu gị
    .rules = { option-rules }
command-mancala-tournament = Lee egwuregwu asọmpi gị na-eso, na tebụl
command-mancala-leaderboard = Gosi ogo ndị sava a
command-mancala-profile = Gosi ogo, eserese ya, na ndekọ
    .player = { option-whose }
command-mancala-history = Mepee egwuregwu ndị gwụrụ, ka i kiri ma nyochaa ha
    .player = { option-whose }
command-mancala-study = Soro egwuregwu ma ọ bụ ọnọdụ nwayọọ, hụ uru nzọụkwụ ọ bụla bara
    .rules = { option-rules }
    .position = Ebe a ga-amalite, dịka: 4,4,4,4,4,4/4,4,0,5,5,5 0/1 south
    .moves = Nzọụkwụ n'odide ọ bụla, dịka: C F A, ma ọ bụ FfBe, ma ọ bụ 1. 87 87
    .file = Ndekọ a ga-emepe: .ogn nke Oware, ma ọ bụ Togyzkumalak dịka ọ dị na PlayOK
command-mancala-rules = Gụọ iwu egwuregwu ọ bụla
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-learn = Mụta igwu n'ime nkeji abụọ
    .rules = { option-rules }
command-mancala-house-rules = Chepụta iwu, chekwaa ha maka sava a
    .rules = { option-rules }
command-mancala-settings = Asụsụ gị, ncheta, bọọdụ ederede, na data gị
command-mancala-help = Lee ihe bot a nwere ike ime

command-mancala-admin = Hazie mancala na sava a
command-mancala-admin-tournament = Hazie asọmpi n'ọwa a
    .minutes = Ogologo oge arena; 45 ma a hapụ ya
    .start = { option-start }
    .name = Aha a ga-akpọ ya
    .rules = { option-rules }
    .pace = Elekere, dịka 7+3 ma ọ bụ 3d; ọsọ ọsọ ma ị hapụ ya
    .starts = Dịka: 90m, 20:00, Fraịdee 20:00; ị hapụ ya, n'ime nkeji 15, ma ọ bụ otu ụbọchị n'ọsọ nwayọọ
    .rounds = Agba ole n'usoro Swiss; ole ga-ezuru ndị egwu ma ị hapụ ya
    .games = Egwuregwu ole na nzute ọ bụla; 2, a na-agbanwe oche, ma ị hapụ ya
    .weekly = Ma a ga-eme ya kwa izu
    .zone = { option-zone }
    .format = Usoro Swiss ma ị hapụ ya
    .pause = Oge nchere n'etiti agba; ọ gaghị adị ma ị hapụ ya
    .role = Ọrụ a ga-akpọtụ mgbe a na-ekwupụta ya
command-mancala-admin-leaderboard = Zipu tebụl ogo na-emelite onwe ya n'ọwa a
command-mancala-admin-puzzle = Zipụ agwụgwa n'ọwa a kwa ụbọchị, ma ọ bụ kwụsị ya
    .hour = Elekere ole n'ụbọchị; 9 ma ị hapụ ya
    .zone = { option-zone }
command-mancala-admin-abort = Kwụsị egwuregwu, n'enweghị mpụtara
    .player = Depụta naanị egwuregwu onye a
command-mancala-admin-void = Kwatuo otu mpụtara, ma ọ bụ nke otu onye niile, ma dozie ogo
    .player = Depụta naanị mpụtara onye a
command-mancala-admin-unrank = Wepụ mmadụ na tebụl ogo, ma hapụ mpụtara ya
    .player = Onye; ị hapụ ya, họrọ n'ime ndị nọ n'elu tebụl
command-mancala-admin-season = Malite sizin ọhụrụ
command-mancala-admin-rules = Lee ma ọ bụ họrọ iwu ndabara e ji ama aka
    .start = { option-start }
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-admin-language = Họrọ asụsụ bọọdụ, tebụl na ọkwa na sava a
command-mancala-admin-erase = Hichapụ ihe niile e chekwaara sava a

## Bao and Ô ăn quan

game-bao = Bao
    .blurb = okwe ndị Swahili nwere ahịrị anọ
game-kujifunza = Bao la Kujifunza
    .blurb = Bao ndị mmụta: okwe niile dị na bọọdụ (enweghị ogo)
game-o-an-quan = Ô ăn quan
    .blurb = okwe ndị Vietnam: kụga n'akụkụ ọ bụla, rie ndị mandarin
setting-young =
    .meaning = { $value ->
        [taken] e nwere ike iri mandarin n'agbanyeghị okwe ole o nwere
       *[spared] a naghị eri mandarin okwe ya na-erughị ise
    }
rules-no-settings = { $game } enweghị ntọala a ga-agbanwe.
# On a button, after the bowl's name and an arrow. Keep them short.
way = { $way ->
    [left] aka ekpe
    [right] aka nri
    [left-end] nsọtụ ekpe
   *[right-end] nsọtụ nri
}
way-stop = kwụsị n'obi
way-safari = si n'obi kụgawa
way-menu = Họrọ ụlọ na ụzọ
# $steps is a chain of bowls, such as "A7 → B5 → a4 (−3)".
way-route = Ọkụkụ n'otu n'otu: { $steps }.
bao-task = { $task ->
    [add-capture] Tinye otu okwe si na nchekwa, ma rie.
    [add-choose] Tinye otu okwe si na nchekwa, ma rie. Họrọ nsọtụ ị ga-esi kụọ okwe i riri.
    [add] E nweghị ihe a ga-eri: tinye otu okwe si na nchekwa, kụọ ụlọ ahụ.
    [capture] E nwere ihe a ga-eri, ya mere a ga-eririrị ya.
   *[sow] E nweghị ihe a ga-eri: kụga otu ụlọ n'akụkụ ọ bụla.
}
house-lost = { $name } enweghịzi obi.
came-home = Nzọụkwụ ahụ kwụsịrị n'obi.
blocked = E gbochiri { $bowl } ruo otu nzọụkwụ.
mandarin-taken = Mandarin so na ya, uru ya bụ 10.
mandarin-young = Okwe mandarin ahụ erughị ise, ya mere a naghị eri ya.
refilled = { $name } na-akwụ 5 iji gbajuo ahịrị tọgbọ chakoo.
finish-empty-front = { $name } enweghị okwe n'ahịrị ihu.
finish-no-move = { $name } enweghị nzọụkwụ.
finish-empty-ends = Nsọtụ abụọ ahụ tọgbọ chakoo.
finish-cannot-refill = Ahịrị { $name } tọgbọ chakoo, okwe dị n'ọba abụọ ahụ ezughịkwa ịgbaju ya.
description-houses = Obi: { $bowls }.
description-ends = Nsọtụ ekpe { $left }, nsọtụ nri { $right }. M bụ mandarin.
illegal-needs-way = A gaghị akụli ya: n'egwuregwu a, nzọụkwụ chọrọ ụzọ, dịka `C>` ma ọ bụ `A7<`.
illegal-no-way = A gaghị akụli ya: n'egwuregwu a, nzọụkwụ enweghị ụzọ dị otu ahụ.
illegal-must-capture = A gaghị akụli ya: e nwere ihe a ga-eri, ya mere a ga-eririrị.
illegal-not-allowed = A gaghị akụli ya: o soghị na nzọụkwụ iwu kwadoro.
record-which-way = E nwere ike ịkụga ụlọ ahụ n'akụkụ abụọ, ya mere tinye `<` ma ọ bụ `>`.
position-bao-shape = Ọnọdụ Bao bụ ahịrị anọ nke ụlọ asatọ, nchekwa, obi, ụlọ e gbochiri na onye ga-akụ. Ọ na-ejedebe dịka `22/22 H/H - south`.
position-other-board = Ọnọdụ ahụ dị na bọọdụ egwuregwu ọzọ. Nye `rules` o si na ya.
position-unreachable = Ọ dịghị egwuregwu iwu ndị a ga-enwe nchekwa, obi, ụlọ e gbochiri na okwe ndị ahụ.
refusal-no-handicap = E jighị ọnụọgụ okwe emeri egwuregwu a, ya mere o nweghị `handicap`.
start-bao = Onye ọ bụla nwere ahịrị ihu (A) na ahịrị azụ (B) nke ụlọ asatọ, a na-agụ site n'aka ekpe ya. Ụlọ ihu 5, 6 na 7 ji okwe 6, 2 na 2 malite, nchekwa ọ bụla ejiri 22.
start-kujifunza = Onye ọ bụla nwere ahịrị ihu (A) na ahịrị azụ (B) nke ụlọ asatọ, a na-agụ site n'aka ekpe ya. Ụlọ ọ bụla ji okwe abụọ malite.
start-o-an-quan = Ahịrị abụọ nke ụlọ ise, okwe ise n'ụlọ ọ bụla, na nsọtụ abụọ mere okirikiri. Nsọtụ ọ bụla ji otu mandarin malite; uru ya bụ okwe iri, a naghị akụkwa ya.
print-start-ways = Tinye n'ụlọ ọ bụla okwe ole e dere n'ime ya.
print-start-ring = M bụ mandarin: jiri nnukwu okwute. Debe ihe i riri n'akụkụ gị.
# Each of these is a step of the lesson. Its rule is also on the rules page.
ways-sow = Kụọ
    .rule = Kporo ụlọ nwere okwe abụọ ma ọ bụ karịa, kụọ ya gburugburu ahịrị abụọ gị n'akụkụ ọ bụla, otu okwe n'otu ụlọ.
    .task = I nwe ahịrị abụọ dị n'ala. **Kụọ gafee nkuku, banye n'ahịrị azụ.**
ways-relay = Kụrụ gawa
    .rule = Okwe ikpeazụ daba n'ebe okwe ndị ọzọ dị, kporo ha niile kụrụ gawa, ruo mgbe okwe ikpeazụ nọ naanị ya.
    .task = **Chọta nzọụkwụ na-akụrụ gawa.**
ways-capture = Rie
    .rule = Ọ bụrụ na okwe i bu ụzọ kụọ akarịghị 15, nke ikpeazụ adaba n'ụlọ ihu nwere okwe, rie okwe chere ya ihu ma ha dị. Ị ga-eririrị ma o kwe omume, ọkụkụ ndị na-eso nwekwara ike iri. Nzọụkwụ ọzọ ọ bụla bụ **takasa**: ọ naghị eri ihe, ọ na-amalitekwa n'ahịrị ihu ma o kwe omume.
    .task = **Rie okwe ise ahụ.**
ways-kimbi = Nsọtụ
    .rule = Si n'otu nsọtụ kụọ okwe i riri n'ahịrị ihu gị: nke ekpe ma i rie n'ụlọ 1 ma ọ bụ 2, nke nri na 7 ma ọ bụ 8, ma ọ bụghị ya, nke na-agaghị agbanwe ụzọ gị.
    .task = **Rie ka okwe si na nsọtụ nri bata.**
ways-win = Merie
    .rule = A na-emeri gị ma ahịrị ihu gị tọgbọ chakoo, ma ọ bụ ma i nweghị nzọụkwụ. Ụlọ nsọtụ nọ naanị ya n'ahịrị ihu ka a na-akụga n'ime.
    .task = **Jiri otu nzọụkwụ kpochaa ahịrị ihu nke ọzọ.**
ways-namua = Nchekwa
    .rule = N'egwuregwu zuru ezu, ruo mgbe nchekwa gị gwụrụ, si na ya tinye otu okwe n'ụlọ ihu nwere okwe iji malite nzọụkwụ ọ bụla. O kwe omume, họrọ nke okwe chere ihu, rie ha; n'ụlọ 3 ruo 6, họrọkwa nsọtụ.
    .task = **Rie, ma si na nsọtụ nri kụọ.**
ways-takasa = Enweghị iri
    .rule = Ọ bụrụ na ọ dịghị nke okwe chere ihu, tinye okwe ahụ, kụọ ụlọ ahụ. I nweghị obi, họrọ ụlọ nwere abụọ ma ọ bụ karịa ma o kwe omume.
    .task = **Kụga n'aka nri.**
ways-house = Obi
    .rule = Ụlọ nwere akụkụ anọ bụ **obi** gị ruo mgbe e kpochara ya, ma ọ bụ mgbe e riri ihe ka nchekwa gwụsịrị. Tupu mgbe ahụ, o nwee isii ma ọ bụ karịa, ọ na-akwụsị takasa, nzọụkwụ na-eri ihe nwekwara ike ịkwụsị na ya ma ọ bụ kụrụ gawa. Ọ na-amalite takasa naanị ma ọ nọrọ naanị ya, a kụọzie naanị okwe abụọ.
    .task = **Rie, ma chekwaa obi gị.**
ways-takasia = Gbochie ụlọ
    .rule = Nchekwa gwụ, takasa na-eyi naanị otu ụlọ egwu, na-enyeghịkwa ohere iri, **na-egbochi** ya ruo otu nzọụkwụ: a gaghị ekporo ya, ọkụkụ jedebere na ya na-akwụsịkwa. A naghị egbochi obi, ma ọ bụ ụlọ bụ naanị ya n'ahịrị ihu nwere okwe, ma ọ bụ naanị ya nwere abụọ ma ọ bụ karịa.
    .task = **Gbochie a4.**
ways-ring = Kụọ
    .rule = Kụọ otu ụlọ gị gburugburu okirikiri ahụ n'akụkụ ọ bụla. Ebe na-eso bụrụ ụlọ nwere okwe, kporo ya kụrụ gawa. Ọ bụrụ nsọtụ ihe dị na ya, kwụsị.
    .task = I nwe ahịrị ala. **Chọta nzọụkwụ na-akụrụ gawa.**
ways-beyond = Rie
    .rule = Ebe na-eso tọgbọ chakoo, rie ihe ọ bụla dị n'ebe na-eso ya. Na-eri gawa ma ọ bụrụhaala na ebe efu na ebe nwere ihe na-eso.
    .task = **Rie okwe anọ.**
ways-mandarin = Ndị mandarin
    .rule = A na-eri nsọtụ ya na mandarin ya, nke uru ya bụ iri.
    .task = **Rie otu mandarin.**
ways-ends = Ọgwụgwụ
    .rule = Ahịrị gị tọgbọ chakoo, kwụọ ise ka i tinye otu okwe n'ụlọ ọ bụla, jide ụgwọ ma ọ dị mkpa. Egwuregwu na-akwụsị ma nsọtụ abụọ tọgbọ chakoo, ma ọ bụ ma ọba abụọ ahụ ọnụ akwụlighị ụgwọ. Onye ọ bụla ewerezie ahịrị ya, ọba ka nwee okwe emerie.
    .task = **Mechie egwuregwu ahụ, ma merie.**
bao-notation = `A7<*` bụ ụlọ ihu 7, gaa n'aka ekpe onye nwe ya, dịka takasa. Nyocha na-agụ okwe ole otu onye ji karịa ibe ya, na-agụkwa mmeri dịka 64.
origin-bao = Bao bụ nke ndị Swahili bi n'ụsọ oké osimiri na Zanzibar. Anyị hapụrụ omenala n'ụzọ abụọ: iwu akwadoghị nzọụkwụ karịrị ọkụkụ 500, ọnọdụ pụtara ọzọ bụkwa ọhara. Ndị na-egwu ya na-akpọ agba mbụ **namua**, nke na-eso **mtaji**, ụlọ dị na nsọtụ **kichwa**, na ịga n’ihu site n’obi **safari** (+).
origin-kujifunza = Otu a ka e si amụta Bao. Oke ọkụkụ 500 na ọhara maka ọnọdụ pụtara ọzọ bụ nke anyị. Onye bu ụzọ nwere ike imeri n'agbanyeghị ihe ibe ya mere, ya mere o nweghị ogo.
origin-o-an-quan = Ô ăn quan bụ nke ndị Vietnam. Anyị na-egwu otu agba, anaghị ere ubi, na-akwụsịkwa ma ọnọdụ pụta ọzọ. Na `C>`, akụ ahụ na-atụ aka n'ebe E dị.
