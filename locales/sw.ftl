### Standard Swahili. This translation is model-made, and no native speaker has checked it.
### Bao's words are used for every game. No source was consulted; the rest are own choices.
###
### bowl = shimo; seed = kete; large bowl = ghala; capture = kula; turn = zamu
### row = safu; board = ubao; Azigo's reserve = akiba; opposite = mkabala
### sow = sambaza; sweep = zoa; feed = lisha; relay = mwendelezo; lap = mzunguko; run = mfululizo
### move = hatua; position = hali (ya ubao); draw = sare; resign = jisalimishe
### challenge = mwaliko; offer = pendekezo; take back = rudisha hatua; void = batilisha
### rating = kiwango; rated, unrated = wa viwango, bila viwango; the computer's level = ngazi
### tournament = shindano; round = raundi; match = mechi; leaderboard, standings = msimamo
### the pool = uwanja; crowd = umati; puzzle = fumbo; house rules = kanuni maalum
### study = chambua; review = tathmini; Avalanche = Maporomoko; Long = Ndefu
### tuzdik, atsyrau, Swiss, Buchholz and the other games' names stay as in English. So do the
### names of Discord's permissions, since Discord has no Swahili.

## The language

language-name = Kiswahili
decimal-mark = .
language-menu = Lugha
language-automatic = Kama kwenye Discord
language-caveat = Tafsiri zimefanywa na modeli ya AI, na hazijakaguliwa na mzungumzaji asilia.
language-server = Lugha ambayo wote wanaona hapa ni **{ $language }**. Majibu ya faragha hufuata lugha ya kila mtu.
language-hint = Lugha ambayo wote wanaona kwenye seva hii ni Kiingereza. Unaweza kuibadilisha kwa `/mancala-admin language`.

## Names and lists

former-player = Mchezaji wa zamani
namesake = { $name } ({ $username })
unnamed-player = Mchezaji
computer = Kompyuta ({ $level })
computer-strongest = Kompyuta (kali zaidi)
computer-short = Kompyuta
level = { $level ->
    [beginner] mwanafunzi
    [easy] rahisi
    [medium] wastani
    [hard] ngumu
   *[perfect] kamilifu
}
list-and = { $items } na { $last }
list-or = { $items } au { $last }
moves = hatua { $moves }
more-players = { $players } zaidi
date = { $day }/{ $month }/{ $year }
cancel = Ghairi
go-back = Rudi
pick-a-game = Chagua mchezo

## The terms of a game

rated = Wa viwango
deal = { $deal ->
    [random] Mwanzo wa nasibu
    [level] Mwanzo sawa: imethibitishwa ni sare kwa uchezaji bora
   *[standard] Mwanzo wa kawaida
}
deal-not-level = Mwanzo wa nasibu, kwa kuwa kete za ziada huondoa usawa
deal-levelled = Ili kusawazisha, { $name } anaanza na { $seeds }
handicap = Kete za ziada kwa { $name }: { $seeds }
handicap-none = Bila kete za ziada
handicap-offer = **{ $name }** ameshinda mara tatu mfululizo. Tusawazishe nguvu kwenye marudiano?
handicap-yes = Ndiyo, sawazisha
whoever-accepts = atakayekubali
pace-live = dakika 2 kila hatua
pace-whole = { $seconds ->
    [0] dakika { $minutes } kila mmoja
    [1] dakika { $minutes } kila mmoja, na sekunde moja kila hatua
   *[other] dakika { $minutes } kila mmoja, na sekunde { $seconds } kila hatua
}
pace-days = { $days ->
    [1] siku moja kila hatua
    [7] wiki moja kila hatua
   *[other] siku { $days } kila hatua
}
unrated = { $reason ->
    [asked] Bila viwango, kwa hiari
    [no-server] Bila viwango: viwango vinahitaji seva iliyoongeza bot hii
    [house-rules] Bila viwango: kanuni maalum
    [lopsided] Bila viwango: upande mmoja una faida kubwa mwanzoni
    [first-named] Bila viwango: wa kuanza alichaguliwa
    [played-enough] Bila viwango: wawili huhesabiwa michezo mitano ya kwanza ya viwango tu kwa siku
    [too-short] Bila viwango: mchezo wa uwanjani huhesabiwa baada ya hatua mbili kila mmoja
    [handicap] Bila viwango: upande mmoja una kete za ziada
    [crowd] Bila viwango
   *[set-up] Bila viwango: kutoka ubao wa uchambuzi
}

## The lobby

lobby-title = Cheza mancala
lobby-games = Ni zamu yako katika **{ $games ->
    [one] mchezo { $games }
   *[other] michezo { $games }
}**.
lobby-challenges = Unaweza kukubali **{ $challenges ->
    [one] mwaliko { $challenges }
   *[other] mialiko { $challenges }
}**.
lobby-tournament = Shindano liko wazi: **{ $name }**.
lobby-newcomer = Ni mara yako ya kwanza? **Jinsi ya kucheza** inachukua dakika mbili.
lobby-choices = Mchezo mpya ni **{ $game }**, kwa { $pace }.
lobby-remembers = Nakumbuka ulichochagua.
lobby-terms = Mchezo na kasi
lobby-done = Tayari
lobby-offers = Kuna pendekezo linalosubiri jibu lako.
lobby-ended = Ulipokuwa haupo: { $result }
lobby-waiting = Inayokusubiri
lobby-puzzle = Fumbo la leo
lobby-friend = Alika rafiki
watch = Tazama
watch-title = Michezo inayoendelea: { $games }
watch-moves = hatua hadi sasa: { $moves }
watch-latest = Hii ndiyo iliyochezwa karibuni zaidi.
watch-none = `/mancala crowd` huanzisha mchezo ambao kila mtu anaweza kucheza.
lobby-joined = Mchezo kati ya **{ $south }** na **{ $north }** umeanza.
open-challenge = Mkubali { $name }: { $game }
not-rated = Bila viwango
play-computer = Cheza na kompyuta
bring-here = Ulete hapa

## Finding an opponent in any server

pool = Uwanja
pool-find = Tafuta mpinzani
pool-question =
    ### Unataka kucheza na mtu wa seva yoyote?
    Nakupanga na mtu wa karibu na uwezo wako, kisha namtumia kila mmoja ubao kwa DM. Hakuna gumzo.
pool-shows-name = Ataona jina unaloonyesha Discord, **{ $name }**, au la kubuni ukipenda. Wengine uwanjani wataliona pia kwenye msimamo wake.
pool-shows-alias = Huna jina la kuonyesha Discord, hivyo yeye na wengine uwanjani wataona jina la kubuni, kamwe si jina lako la mtumiaji.
pool-shows-only-aliases = Kila mtu uwanjani hutumia jina la kubuni, na wewe pia.
pool-hides = Hakuna anayeona seva zako, majina yako ya utani wala kiungo cha kukufikia.
pool-yes = Ndiyo
pool-yes-anonymously = Ndiyo, kwa jina la kubuni
pool-hello = Mbao zako za `/mancala find` zitakuja hapa.
pool-searching = Natafuta mpinzani wa **{ $game }**, kwa { $pace }. Bado sijampata; nikimpata nitakutumia DM.
pool-lapses = Kadiri unavyosubiri, ndivyo ninavyopanua utafutaji. Utaisha { $when }
pool-delayed = Umeacha michezo kadhaa bila kuimaliza, hivyo utafutaji huu utaanza { $when }.
pool-asking = Nimepata mtu, na nahakikisha kuwa nyote wawili bado mpo.
pool-seen-as = Wengine wanakuona kama **{ $name }**.
pool-you = **{ $name }** (wewe)
pool-others = Wengine wanasubiri kucheza
pool-waiting = Wanaosubiri: { $people }
pool-stop = Acha kutafuta
pool-stopped = Kwa sasa hutafuti mpinzani. Michezo iliyoanza inaendelea.
pool-use-alias = Tumia jina la kubuni
pool-use-name = Tumia jina langu la Discord
pool-unmask-question = Unataka kuonyesha jina lako la Discord, **{ $name }**? Wote uliocheza nao uwanjani wataliona, hata katika michezo iliyopita.
pool-offer-lapsed = Muda wa pendekezo lake ulikuwa umeisha.
pool-found = Unacheza na **{ $opponent }**. Ubao wako unakuja kwa DM.
game-begun = Mchezo wako dhidi ya **{ $opponent }** umeanza.
pool-are-you-there = Nimekupatia mpinzani wa **{ $game }**. Bado upo? Jibu { $when }.
i-am-here = Nipo
pool-lapsed = Hakuna aliyejitokeza kucheza **{ $game }**, hivyo nimeacha kutafuta.
pool-missed = Hukujibu, hivyo nimeacha kutafuta mchezo wa **{ $game }**.
pool-busy = Umeanza mchezo mwingine wa haraka, hivyo nimeacha kutafuta mchezo wa **{ $game }**.
pool-again = Tafuta tena
pool-table = Msimamo wa uwanja
pool-profile = Wasifu wangu wa uwanjani
pool-avoid = Usitupange tena
pool-avoid-question = Hutaki kupangwa tena na **{ $opponent }**? Hataambiwa. Mchezo ulioanza unaendelea.
pool-avoid-yes = Ndiyo, sitaki tena
pool-avoided = Sitawapanga pamoja tena kamwe.
pool-report = Ripoti
pool-reported = Sitawapanga pamoja tena kamwe, na nimekufichia jina lake. Hataambiwa.
pool-report-how = Ili kumripoti **{ $opponent }**, toa kumbukumbu hii: `{ $reference }`
pool-rematch-offered = Nimependekeza marudiano. Yakikubaliwa, ubao wako utakuja kwa DM.
pool-rematch-offer = **{ $opponent }** anapendekeza marudiano. Muda wa kujibu utaisha { $when }.
contact = Wasiliana na mwendeshaji wa bot hii: { $contact }
contact-none = Mwendeshaji wa bot hii hajatoa mawasiliano. Ripoti ujumbe kwa Discord kupitia menyu ya ujumbe huo.

## Challenges

challenge-named = { $opponent }, **{ $name }** anakualika mpambane katika **{ $game }**.
challenge-open = **{ $name }** anataka kucheza **{ $game }**. Yeyote anaweza kukubali.
first-move = { $first ->
    [me] **{ $name }** anaanza
   *[opponent] **{ $name }** anacheza wa pili
}
challenge-lapses = Muda utaisha { $when }
challenge-rating = Kiwango { $rating }
challenge-equal = **{ $name }** ana mwaliko wazi wenye masharti hayohayo.
challenge-anyway = Tuma wangu hata hivyo

## Matches

match-of = Mechi ya michezo { $games }
match-rated = Ikichezwa yote leo, michezo ya viwango itakuwa { $games } tu
match-game = Mchezo wa { $game } kati ya { $games }
match-score = Matokeo: { $south } { $ours }–{ $theirs } { $north }
match-won = **{ $name }** ameshinda mechi.
match-drawn = Mechi imeisha kwa sare.
match-stopped = Mechi inaishia hapa.
match-next = Mchezo unaofuata
match-leave = Ondoka kwenye mechi
match-leave-question = Unaondoka kwenye mechi? Mchezo huu hautakuwa na matokeo, na mingine haitachezwa.
match-leave-yes = Ndiyo, naondoka
match-left = Umeondoka kwenye mechi.
result-left = Mchezaji aliondoka kwenye mechi kabla ya mchezo huu, hivyo hauna matokeo.
result-left-by = { $name } aliondoka kwenye mechi kabla ya mchezo huu, hivyo hauna matokeo.
challenge-declined = **{ $opponent }** amekataa mwaliko wa **{ $name }**.
challenge-lapsed = Mwaliko wa **{ $name }** umeisha muda bila jibu. Toa mwingine kwa `/mancala challenge`.
challenge-withdrawn = **{ $name }** amefuta mwaliko.
challenge-gone = Mwaliko huu umefungwa. Toa mwingine kwa `/mancala challenge`.
challenge-taken = Mwaliko huu ulikubaliwa kabla hujabonyeza, hivyo hakuna kilichobadilika. Mchezo ni kati ya **{ $south }** na **{ $north }**.
terms-changed = Masharti yamebadilika tangu ulipoyaona, hivyo mchezo haujaanza. Angalia mapya, na ukiyapenda kubali tena.
change-game = Badilisha mchezo
change-pace = Badilisha kasi
change-deal = Badilisha mwanzo
challenge-terms = Mwaliko wako ni wa **{ $game }**, kwa { $pace }.
accept = Kubali
decline = Kataa
withdraw = Futa mwaliko
edit = Hariri
how-to-play = Jinsi ya kucheza

## A turn

sowing-bowl = { $bowl }
sowing-reserve = { $seeds } kutoka akiba
sowing-relay = { $bowl } kwa mwendelezo wa mizunguko { $laps }
turn-of-one = { $outcome ->
    [again] { $name } alisambaza { $last } na anacheza tena.
    [earned] { $name } alisambaza { $last } akapata hatua nyingine.
    [captured] { $name } alisambaza { $last } akala { $seeds }.
   *[plain] { $name } alisambaza { $last }.
}
turn-of-two = { $outcome ->
    [again] { $name } alisambaza { $first }, akacheza tena { $last } na anacheza tena.
    [earned] { $name } alisambaza { $first }, akacheza tena { $last }, akapata hatua nyingine.
    [captured] { $name } alisambaza { $first }, akacheza tena { $last }, akala { $seeds }.
   *[plain] { $name } alisambaza { $first }, akacheza tena { $last }.
}
turn-of-three = { $outcome ->
    [again] { $name } alisambaza { $first }, akacheza tena { $second }, kisha { $last }, na anacheza tena.
    [earned] { $name } alisambaza { $first }, akacheza tena { $second }, kisha { $last }, akapata hatua nyingine.
    [captured] { $name } alisambaza { $first }, akacheza tena { $second }, kisha { $last }, akala { $seeds }.
   *[plain] { $name } alisambaza { $first }, akacheza tena { $second }, kisha { $last }.
}
turn-of-many = { $outcome ->
    [again] { $name } alisambaza { $moves }, akicheza tena kila mara, kisha { $last }, na anacheza tena.
    [earned] { $name } alisambaza { $moves }, akicheza tena kila mara, kisha { $last }, akapata hatua nyingine.
    [captured] { $name } alisambaza { $moves }, akicheza tena kila mara, kisha { $last }, akala { $seeds }.
   *[plain] { $name } alisambaza { $moves }, akicheza tena kila mara, kisha { $last }.
}
turn-before-pass =
    { $seeds ->
     [0] { $name } alisambaza { $moves }, na { $other } akalazimika kupisha zamu.
    *[other] { $name } alisambaza { $moves } akala { $seeds }, na { $other } akalazimika kupisha zamu.
    }
more-moves = { $moves } zaidi
captured-alone = Shimo la mkabala lilikuwa tupu, hivyo ni kete ya mwisho tu.
last-seed-stays = Shimo la mkabala lilikuwa tupu, hivyo kete ya mwisho inabaki.
spared = Kula hizo { $seeds } kungeacha safu tupu, hivyo hakuna kinacholiwa.
passes = { $name } hana kete ya kusambaza, anapisha zamu.
cut-short = Mwendelezo hukoma baada ya mizunguko 500, hivyo kete zinabaki zilipoangukia.
fours-taken = Usambazaji umeunda nne-nne, na { $name } amepata { $seeds }.
tuzdik-made = Shimo { $bowl } la ng'ambo sasa ni tuzdik ya { $name }.
tuzdik-refused = { $why ->
    [has-one] Hizo tatu zinabaki: mchezaji huwa na tuzdik moja tu.
    [last-bowl] Hizo tatu zinabaki: shimo la mwisho la safu haliwezi kuwa tuzdik.
   *[same-number] Hizo tatu zinabaki: tuzdik mbili haziwezi kuwa na namba sawa.
}
tolled = Tuzdik ya { $name } imechukua kete { $seeds }.
must-leave-seed = Safu ya { $name } ni tupu, hivyo hatua hii lazima iache kete humo.
must-feed = Safu ya { $name } ni tupu, hivyo hatua hii lazima iifikie.

## The end of a game

finish-empty-row = Safu ya { $name } ni tupu.
finish-majority = { $name } ana zaidi ya nusu ya kete.
finish-cannot-feed = { $name } hana hatua inayoacha kete katika safu tupu.
finish-repetition = Hali ileile ya ubao imejirudia, hivyo mchezo umeisha.
finish-no-seeds = { $name } ameishiwa kete.
finish-atsyrau = { $name } hana kete ya kusambaza. Hiyo ni atsyrau, na mchezo umeisha.
finish-empty-board = Safu zote mbili ni tupu.
finish-last-four = Zilibaki kete nne au pungufu, hivyo mchezo umeisha.
finish-move-limit = Kikomo cha hatua kimefikiwa, hivyo kete zinahesabiwa.
one-sweeps = { $name } anazoa kete { $seeds }.
both-sweep = { $name } anazoa kete { $seeds } na { $other } anazoa kete { $others }.
result-won = { $winner } ameshinda { $most }–{ $fewest }.
result-drawn = Sare ya { $seeds }–{ $seeds }.
result-resigned = { $loser } amejisalimisha, hivyo { $winner } ameshinda.
result-timed-out = { $loser } ameishiwa muda, hivyo { $winner } ameshinda.
result-no-show = { $name } ameishiwa muda bila kucheza, hivyo hakuna matokeo.
result-forfeit = { $name } hakucheza, hivyo amepoteza mchezo huu wa shindano. Viwango havibadiliki.
result-both-forfeit = Hakuna mchezaji aliyefika, hivyo wote wamepoteza. Viwango havibadiliki.
called = { $name } amepoteza mchezo huu kwa kutofika.
attend = { $name }, bonyeza **Nipo** kuonyesha kuwa umefika.
result-agreed = Sare kwa makubaliano.
result-aborted = Msimamizi amesitisha mchezo huu, bila matokeo.
result-unshown = Sikuweza kumwonyesha mchezaji zamu hii, hivyo mchezo umesitishwa bila matokeo.
result-voided = Msimamizi amebatilisha matokeo haya, hivyo mchezo hauhesabiwi kwa yeyote.

## The board

to-move = { $row ->
    [known] **Zamu ya { $name }**.
    [top] **Zamu ya { $name }**: safu ya juu, kuelekea kushoto.
    [top-clockwise] **Zamu ya { $name }**: safu ya juu, kuelekea kulia.
    [bottom-clockwise] **Zamu ya { $name }**: safu ya chini, kuelekea kushoto.
   *[bottom] **Zamu ya { $name }**: safu ya chini, kuelekea kulia.
}
moves-left = Bado { moves }.
thinking = Kompyuta inafikiri…
out-of-reach = { $name } ana zaidi ya nusu ya kete, na hawezi kufikiwa.
time-runs-out = Muda utaisha { $when }
no-reminders = Hakuna vikumbusho, kwa kuwa siwezi kutuma ujumbe hapa
news-offered = { $proposal ->
    [draw] 🤝 { $name } anapendekeza sare.
   *[take-back] ↩️ { $name } anaomba kurudisha hatua yake ya mwisho.
}
news-declined = { $proposal ->
    [draw] { $name } amekataa sare.
   *[take-back] { $name } amekataa ombi la kurudisha hatua.
}
news-turned-unrated = ⚠️ Mchezo huu ni **bila viwango**, ingawa mwaliko ulisema ni wa viwango: ninyi wawili mmeshaanza michezo mitano ya viwango leo.
news-took-back = ↩️ { $name } amerudisha hatua.
news-asks-to-undo = ↩️ { $name } anaomba kurudisha hatua yake ya mwisho na zote zilizofuata: { moves }.
news-undid = ↩️ { $name } amerudisha hatua yake ya mwisho na zote zilizofuata: { moves }.
description = Juu, { $top_name }: { $top }. Chini, { $bottom_name }: { $bottom }.
description-with-store = { $row }, ghala { $seeds }
description-tuzdik = { $bowl } 0 (tuzdik)
description-reserves = Maghala ndiyo akiba.
accept-offer = { $proposal ->
    [draw] Kubali sare
   *[take-back] Ruhusu kurudisha
}
hint = Dokezo
sign-goes-again = inakupa zamu tena
sign-captures = inakula
more = Zaidi
rules = Kanuni
rematch = Marudiano
replay = Tazama tena
review = Tathmini
reserve = Akiba
reserve-form = Sambaza kutoka akiba
reserve-form-field = Kete ngapi? Akiba ina { $seeds }
old-board = Kitufe hicho ni cha ubao wa awali, hivyo hakuna kilichobadilika. Sasa ujumbe umesasishwa.
offer-gone = Pendekezo hilo halipo tena, hivyo hakuna kilichobadilika. Ubao unaonyesha mchezo ulipofikia.
go-to-board = Nenda kwenye ubao

## Words in a picture, where there is little room. The first four follow a player's name.

label-to-move = anacheza
label-won = ameshinda
label-drew = sare
label-folded = safu 2, zimekatwa kati
label-on-to = hadi { $bowl }
label-moves-left = { $moves ->
    [1] hatua ya mwisho
   *[other] bado hatua { $moves }
}
label-move = Hatua { $number }/{ $moves }: { $played }
label-captures-nothing = haili kitu
label-ending = { $reason ->
    [resigned] kujisalimisha
    [timed-out] muda umeisha
    [agreed] kwa makubaliano
    [no-show] haukuchezwa
   *[aborted] umesitishwa
}
label-voided = batili
label-arrows = Mishale inaonyesha kete zinakoelekea
label-store = ghala
label-reserve = akiba
bottom-player = Mchezaji wa chini
togyz-names = Wachezaji wake huhesabu mashimo kuanzia kushoto kwao, na ghala huliita **kazan**.
label-kazan = kazan
label-wins = { $name } ameshinda
label-draw = Sare
label-tally = matokeo ya jumla
label-seeds-left = bado kete { $seeds } ubaoni
top-player = Mchezaji wa juu

## Behind More

more-menu = Unataka kufanya nini?
offer-draw = Pendekeza sare
take-back = Rudisha hatua
resign = Jisalimishe
concede = Kubali kushindwa
resign-question = Unajisalimisha katika mchezo huu?
resign-question-rated = Unajisalimisha katika mchezo huu? Utahesabiwa umeshindwa kwenye viwango.
resign-yes = Ndiyo, najisalimisha

play-on = Mchezo unaendelea.
resigned = Umejisalimisha.
taken-back = Hatua yako imerudishwa.
offered = Pendekezo lako liko ubaoni.

## Finding a board

which-game = Nilete mchezo upi hapa?
latest-game = Mchezo wako wa karibuni umeisha:
other-games = Una michezo kwenye chaneli nyingine pia. Chagua mmoja niulete hapa.
more-games = Michezo zaidi
more-presets = Michezo zaidi
open-game-yours = Zamu yako: { $opponent }
open-game-theirs = Unasubiri: { $opponent }
open-game-offer = Jibu pendekezo: { $opponent }
open-game-score = { $own }–{ $other } baada ya { moves }
open-game-elsewhere = kutoka chaneli nyingine

## Notices

accepted = { $you }, **{ $opponent }** amekubali mwaliko wako.
accepted-your-move = { $you }, **{ $opponent }** amekubali mwaliko wako, na ni zamu yako.
reminder = { $you }, ni zamu yako dhidi ya **{ $opponent }**. Muda utaisha { $when }.
your-turn = { $you }, zamu yako dhidi ya **{ $opponent }**.
reminder-list = { $you }, ni zamu yako katika michezo { $games }:
reminder-line = dhidi ya **{ $opponent }**. Muda utaisha { $when }.
reminder-rest = Leta wowote kati ya hiyo hapa kwa `/mancala board`.
game-over = { $you }, mchezo wako umeisha.
thread-news = Kuna jipya katika mchezo kati ya **{ $south }** na **{ $north }**.

## Hints, reviews and replays

hint-bowl = Jaribu **{ $bowl }**.
hint-reserve = Jaribu **{ $seeds } kutoka akiba**.
hint-only-move = Ndiyo hatua pekee uliyo nayo.
hint-wins = Inakupa ushindi.
hint-captures = Inakula kete { $seeds }.
hint-tuzdik = Inaunda tuzdik.
hint-goes-again = Kete ya mwisho inaangukia ghala lako, hivyo unacheza tena.
hint-guards = Hatua nyingine ingemwachia mpinzani ale kete { $seeds }; hii ni salama zaidi.
hint-quiet = Haili kitu kwa sasa.
hint-sure-win = Kwa uchezaji bora inashinda kwa { $seeds } (imethibitishwa).
hint-sure-draw = Kwa uchezaji bora inaleta sare, na hakuna hatua bora zaidi (imethibitishwa).
hint-sure-loss = Kwa uchezaji bora inashindwa kwa { $seeds }, na hakuna hatua bora zaidi (imethibitishwa).
hint-level = Haili kitu kwa sasa, lakini baada ya { moves } mtakuwa karibu sawa.
hint-ahead = Haili kitu kwa sasa, lakini baada ya { moves } utaongoza kwa takriban { $seeds }.
hint-behind = Haili kitu kwa sasa. Baada ya { moves } utakuwa nyuma kwa takriban { $seeds }, lakini hakuna hatua bora zaidi.
turning-point = { $basis ->
    [proven] Mchezo ulipotezwa kwenye hatua ya { $number }, { $name } alipocheza { $played }.
   *[estimate] Huenda mchezo ulipotezwa kwenye hatua ya { $number }, { $name } alipocheza { $played }.
}
review-better = **{ $better }** ilikuwa bora.
no-turning-point = { $basis ->
    [proven] Mchezo huu haukupotezwa kwa hatua moja.
   *[estimate] Huenda mchezo huu haukupotezwa kwa hatua moja.
}
mistake-proven = Hatua ya { $number }: **{ $played }** iligharimu kete { $seeds }; **{ $better }** ilikuwa bora (imethibitishwa).
mistake-estimated = Hatua ya { $number }: **{ $played }** iligharimu takriban kete { $seeds }; **{ $better }** ilikuwa bora (makadirio).
mistake-swing =
    { $basis ->
     [proven] Hatua ya { $number }: **{ $played }** ilishusha tofauti ya mwisho kutoka +{ $ahead } hadi −{ $behind }; **{ $better }** ilikuwa bora (imethibitishwa).
    *[estimate] Hatua ya { $number }: **{ $played }** ilishusha tofauti ya mwisho kutoka takriban +{ $ahead } hadi −{ $behind }; **{ $better }** ilikuwa bora (makadirio).
    }
lost-a-win = { $basis ->
    [proven] Hiyo iligeuza ushindi kuwa kushindwa.
   *[estimate] Huenda hiyo iligeuza ushindi kuwa kushindwa.
}
drew-a-win = { $basis ->
    [proven] Hiyo iligeuza ushindi kuwa sare.
   *[estimate] Huenda hiyo ilipoteza uongozi.
}
lost-a-draw = { $basis ->
    [proven] Hiyo iligeuza sare kuwa kushindwa.
   *[estimate] Huenda hiyo ilipoteza mchezo uliokuwa sawa.
}
review-key = Hali za ubao zilizothibitishwa: { $proven } kati ya { $positions }.
chart-ahead = Anaongoza: { $name }
chart-all-proven = yote ni hakika
chart-estimates = makadirio
chart-dashed = vistari: makadirio
chart-description = Grafu ya tofauti ya kete za { $name } kwa uchezaji bora, katika mchezo mzima: { $margins }
last-turn = Zamu iliyopita
move-every-board = Huisha kila ubao
last-turn-description = Picha hai ya zamu iliyopita. { $turn } Ubao unakuwa hivi. { $board }
share = Tuma kwenye chaneli
replay-length = Jumla ya { moves }.
replay-description = Picha hai ya mchezo. { $result } Hatua: { $played }

## The study board

study = Chambua
study-in-game = Hatua ya { $number } kati ya { $total }
study-in-trial = Hatua ya { $number }, kwenye njia inayoacha mchezo katika hatua ya { $fork }
study-lost-here = { $basis ->
    [proven] 🚩 Hii ndiyo hatua iliyopoteza mchezo.
   *[estimate] 🚩 Huenda hii ndiyo hatua iliyopoteza mchezo.
}
cause-misses-long-turn = **{ $better }** inaanzisha zamu ya { moves }, inayopata kete { $seeds }.
study-next = Inayofuata: { $played }
study-values = Tofauti ya mwisho kwa { $name } baada ya kila hatua, kwa kete:
study-proven = Imethibitishwa: { $values }
study-estimated = Makadirio: { $values }
study-no-mistake = Sioni kosa katika mchezo huu.
cause-ends = **{ $played }** inamaliza mchezo, na kete zinazolewa.
cause-allows-tuzdik = **{ $played }** inamwachia { $opponent } aunde tuzdik kwa **{ $reply }**.
cause-misses-tuzdik = **{ $better }** inaunda tuzdik.
cause-allows-capture = **{ $played }** inamwachia { $opponent } ale kete { $seeds }, akianza na **{ $reply }**.
cause-misses-capture = **{ $better }** inawezesha kula kete { $seeds } katika zamu hii.
cause-misses-extra-turn = **{ $better }** inapata kete moja na kubaki na zamu.
cause-falls-behind = Kwa uchezaji bora, kufikia hatua ya { $moves } tofauti ingekuwa mbaya kwa kete { $seeds } kuliko baada ya **{ $better }**.
cause-worse-rows = Hasara ya papo hapo ni ndogo, lakini mwishowe kete nyingi zaidi za safuni zinaenda kwa { $opponent }.
to-start = Mwanzo
back = Nyuma
forward = Mbele
to-end = Mwisho
next-mistake = Kosa linalofuata
better-line = Njia bora
back-to-game = Rudi kwenye mchezo
show-bowls = Onyesha mashimo
play-from-here = Cheza kuanzia hapa
play-from-here-question = Endelea kutoka hali hiyo ya ubao, bila viwango. Unacheza kama **{ $side }**.
paste-record = Bandika rekodi
paste-record-field = Hatua, au rekodi nzima

## The coach

train = Fanya mazoezi
try-it-first = Jaribu kwanza
train-heading = Zoezi la { $number }: tafuta hatua bora zaidi
train-from = Hatua ya { $number } ya mchezo uliocheza { $when }
train-none = Sina kosa lako la kufanyia mazoezi kwa sasa, basi jaribu fumbo hili.
train-none-yet = Bado sijaona kosa la wazi, basi jaribu fumbo hili. Ukifanya mazoezi tena, nitaangalia michezo yako zaidi.
train-over = Umetatua { $solved } kati ya { $exercises }
train-returns = Uliyokosa yatarudi kesho, utakapofanya mazoezi tena.
train-again = Raundi nyingine
train-that = Fanyia hilo mazoezi
drill-right = Sahihi: sioni hatua iliyo bora zaidi waziwazi.
drill-wrong = **{ $played }** inashusha tofauti yako ya mwisho kwa { $seeds } (imethibitishwa).
drill-wrong-estimate = **{ $played }** inashusha tofauti yako ya mwisho kwa takriban { $seeds } (makadirio).
drill-line = Uchezaji bora: { $line }
theme = { $theme ->
    [missed-capture] kukosa nafasi ya kula
    [open-bowl] kuacha shimo bila ulinzi
    [missed-turn] kukosa zamu ya ziada
    [empty-row] kuacha safu tupu mapema mno
   *[long-run] hasara inayokuja baadaye
}
accuracy = Usahihi: { $players }
accuracy-of = { $name } { $percent }%
accuracy-key = Usahihi ni wastani wa hatua zako zisizo za lazima. Iliyo bora hupata 100%, na alama hupungua kwa nusu kwa kila 1/24 ya kete za mchezo ambayo hatua inagharimu.
my-progress = Maendeleo yangu
progress-none = Tathmini mchezo uliocheza, au fanya mazoezi, na usahihi wako utaonekana hapa.
progress-first = Usahihi wako ni **{ $now }%**, kutokana na mchezo mmoja.
progress-trend = Usahihi wako ni **{ $now }%** katika michezo iliyotathminiwa karibuni, na ulikuwa { $before }% katika ya awali.
progress-theme = Kinachokugharimu zaidi ni **{ $theme }**. Kete ulizopoteza hivyo: { $seeds }.
chart-accuracy = Usahihi
chart-reviewed = Michezo: { $games }
share-heading = Tafuta hatua bora
share-untried = Jibu lako unaliona wewe tu
share-solved = Waliotatua: { $solved } kati ya { $tried }

## Crowds

crowd = Umati
team-gold = Timu ya dhahabu
team-blue = Timu ya buluu
span = { $unit ->
    [hours] saa { $count }
    [minutes] dakika { $count }
   *[seconds] sekunde { $count }
}
vote-waiting = Bonyeza shimo kupiga kura. Kura zitafungwa { $time } baada ya kura ya kwanza.
vote-picks-team = Kura yako ya kwanza inakuweka kwenye timu yenye zamu, kwa hiyo acha wachezaji kwa timu nyingine.
vote-open = Kura hadi sasa: **{ $voters }**. Zitafungwa { $when }.
vote-split = Kura zilizopita: { $split }
vote-taken = Umepigia kura **{ $played }**. Unaweza kubadilisha hadi kura zifungwe, { $when } au kabla.
vote-last = Umepigia kura **{ $played }**. Wote waliopiga kura karibuni wameshapiga, hivyo kura zimefungwa.
vote-team = Upande wako katika mchezo huu: { $team }
crowd-stop = Sitisha
crowd-stop-question = Nisitishe mchezo huu kwa wote? Utaisha bila matokeo.
crowd-again = Cheza tena
crowd-here = Kuna umati unaocheza kwenye chaneli hii: { $link }
crowd-most-votes = Waliopiga kura nyingi zaidi: { $names }
crowd-best-votes = Waliochagua hatua bora mara nyingi zaidi: { $names }
crowds-best = Ushindi bora wa umati: dhidi ya { $computer }, katika { $game }
result-no-votes = Hakuna aliyepiga kura kwa wiki nzima, hivyo mchezo umeisha bila matokeo.
result-stopped = Mchezo huu umesitishwa, bila matokeo.

## Records and positions that cannot be read. A sentence may follow record-place.

record-place = Hatua ya { $number }, "{ $typed }":
record-too-large = Faili hilo limezidi kikomo cha MiB { $most }. Ambatisha mchezo mmoja unaoutaka.
record-unfetched = Sikuweza kupata faili hilo kutoka Discord. Tafadhali jaribu tena.
record-too-deep = Njia zake mbadala zimezidi kikomo cha matabaka { $most }.
record-too-long = Mchezo huo umezidi kikomo cha hatua { $most }.
record-tags-too-long = Lebo zake zimezidi kikomo cha herufi { $most }.
record-unclear-rules = Hatua hizo haziendani na Togyzkumalak, ila zinaendana na { $game }. Unamaanisha upi? Weka `rules`, au anza rekodi kwa { $tag }.
record-two-games = Hatua hizo zinaendana na { $game } na pia Togyzkumalak. Unamaanisha upi? Weka `rules`, au anza rekodi kwa { $tag }.
record-other-row = Shimo hilo liko kwenye safu ya mchezaji mwingine.
record-unclosed = Alama "{ $typed }" haijafungwa.
record-empty = Sioni mchezo humo.
record-encoding = Kuna herufi zisizo za UTF-8. Hifadhi faili kama UTF-8.
record-not-a-move = Hii si hatua. Andika herufi ya shimo, au tumia uandishi wa mchezo uliotajwa kwenye `rules`.
record-unclear-case = Herufi kubwa na ndogo hazifuati mwenye zamu. Unamaanisha nini? Kwa mashimo kuanzia kushoto, tumia herufi kubwa tu. Kwa uandishi wa Oware, tumia kubwa kwa safu ya chini na ndogo kwa ya juu.
record-no-such-bowl = Safu za ubao huu zinaishia shimo { $bowls }.
record-landing = Rekodi inaweka kete ya mwisho katika shimo { $stated }, lakini kwa kanuni inaangukia shimo { $found }.
record-capture = Rekodi inasema zililiwa { $stated }, lakini kwa kanuni ni { $found }.
record-store = Rekodi inasema ghala la aliyecheza lina { $stated }, lakini kwa kanuni lina { $found }.
record-tuzdik = Rekodi ina tuzdik mpya, lakini kwa kanuni haipo.
record-other-rules = Rekodi hiyo ni ya { $found }, si ya { $asked }.
record-unknown-variant = Mchezo wa rekodi hiyo ni "{ $typed }", nami siujui. Weka `rules` za kuisomea.
record-first-only = Kuna zaidi ya mchezo mmoja humo. Huu ni wa kwanza.
record-plays-on = Rekodi hiyo inaendelea baada ya mchezo kuamuliwa. Nimeziacha hatua hizo.
position-shape = Hali ya ubao ni safu, maghala na mwenye zamu, kama `4,4,4,4,4,4/4,4,0,5,5,5 0/1 south`, au kwa Oware `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
position-count = "{ $typed }" katika hali hiyo ya ubao si idadi ya kete.
position-rows = Safu za hali hiyo zina urefu wa { $top } na { $bottom }. Lazima zilingane, na zisizidi 20.
position-mover = Hali ya ubao huishia na `south`, `north` au `over`, si "{ $typed }".
position-too-many = Hakuna mchezo wenye kete nyingi kama hali hiyo ya ubao: { $seeds }.
position-unswept = Mchezo ulioisha huwa na safu tupu. Badala yake, taja mwenye zamu.
position-bowls = Mashimo kwa safu: hali hiyo ina { $found }, na kanuni hizi zina { $expected }. Weka `rules` za mchezo wake.
position-seeds = Jumla ya kete: hali hiyo ina { $found }, na { $game } daima ina { $expected }. Kagua idadi, pamoja na za maghala.
position-handicap = Hali hiyo ina kete { $found }, wakati mchezo una { $expected }. Nachukulia tofauti ni kete za ziada za mwanzo; kama hazikuwepo, kagua idadi.
position-no-tuzdiks = Hali hiyo ya ubao ina tuzdik, lakini kanuni hizi hazina.
position-tuzdiks = Safu haizidi tuzdik moja. Haiwi kamwe shimo la mwisho, na zote mbili haziwi na namba sawa.

## Puzzles

puzzle-daily = Fumbo la { $date }
puzzle-practice = Fumbo la mazoezi { $number }
puzzle-defender = Mlinzi
puzzle-task = Hatua moja tu inashinda. Tafuta njia ya kufikisha kete { $seeds }.
puzzle-task-soonest = Unaweza kulazimisha ushindi kwa { moves }, na hatua moja tu inashinda haraka hivyo. Tafuta njia.
puzzle-task-count = Hatua moja tu inashinda. Tafuta njia ya kuwa na kete nyingi zaidi, safuni na akibani, hatua zitakapoisha.
puzzle-slower = Huenda **{ $played }** ikashinda pia, lakini kuna njia ya haraka zaidi. Hili halihesabiwi kama kosa.
puzzle-not-in-time = **{ $played }** haishindi ndani ya { moves }.
puzzle-won = Hiyo inashinda mchezo. Njia nzima: { $line }
refusal-no-puzzles = Kuna mafumbo ya { $choices }.
puzzle-right = Hiyo ndiyo hatua yenyewe.
puzzle-wrong = **{ $played }** haishindi.
puzzle-refuted = { $seeds ->
    [0] Kwa uchezaji bora kuanzia hapa, ni sare tu.
   *[other] Kwa uchezaji bora kuanzia hapa, unashindwa kwa { $seeds }.
}
puzzle-solved = { $tries ->
    [1] **Umefumbua kwa jaribio la kwanza!**
   *[other] **Umefumbua kwa jaribio la { $tries }.** La kwanza tu huhesabiwa kwa mfululizo na kiwango chako.
}
puzzle-given-up = Jibu linaishia hapa.
puzzle-payoff = Hizo ni kete { $seeds } kati ya { $total }. Njia nzima: { $line }
puzzle-form = Mfululizo wa mafumbo: siku { $days } · Kiwango cha mafumbo: { $rating }
puzzle-shared = { $tries ->
    [1] **{ $name }** amelifumbua kwa jaribio la kwanza.
   *[other] **{ $name }** amelifumbua kwa jaribio la { $tries }.
}
puzzle-shared-unsolved = Limemshinda **{ $name }**.
puzzle-solve = Fumbua
puzzle-give-up = Onyesha jibu
puzzle-give-up-daily = Unataka kuona jibu? Utahesabiwa umekosa: kiwango chako cha mafumbo kitashuka, na mfululizo hautaendelea.
puzzle-give-up-practice = Unataka kuona jibu? Utahesabiwa umekosa, na kiwango chako cha mafumbo kitashuka.
puzzle-give-up-yes = Ndiyo, lionyeshe
puzzle-next = Fumbo la siku linalofuata: { $when }
puzzle-another = Lingine
share-short = Onyesha wengine

post-solvers = Waliofumbua la jana kwa jaribio la kwanza: { $names }
post-nobody = Hakuna mtu hapa aliyefumbua la jana kwa jaribio la kwanza.
post-streak = Mfululizo wa seva hii: siku { $days }
post-on =
    Natuma fumbo kwenye { $channel } kila siku ifikapo { $hour }, kwa saa za { $zone }. Linalofuata: { $next }.
    -# `zone` hubadilisha ukanda wa saa. Ili kulihamisha, tumia amri hii kwenye chaneli nyingine.
post-off = Utumaji wa kila siku umezimwa.
post-refused = Utumaji wa kila siku umesimama: { $channel } haipo, au siruhusiwi tena kutuma humo.
post-here = Litume hapa
post-hour = Badilisha saa
post-stop = Zima

## Tournaments

tournament = Shindano
tournament-games = { $games ->
    [1] Mchezo mmoja kila raundi
   *[other] Michezo { $games } kila raundi, kwa kubadilishana pande
}
tournament-decider = Mechi ya sare huongezewa michezo miwili, mmoja kila upande; kisha aliyepangwa juu anasonga mbele
tournament-pause = { $pause ->
    [of-5m] Dakika 5 kati ya raundi
    [of-15m] Dakika 15 kati ya raundi
    [of-1h] Saa moja kati ya raundi
    [of-1d] Raundi moja kwa siku
   *[of-1w] Raundi moja kwa wiki
}
tournament-resumes = Raundi ya { $round } kati ya { $rounds } imeisha. Inayofuata itaanza { $when }.
tournament-pairings = Ratiba
tournament-pairings-of = Raundi ya { $round }
tournament-bye = hana mpinzani
tournament-rests = anapumzika
tournament-board = ubao
pairing-forfeit = kutofika
pairing-void = haukuhesabiwa
tournament-decider-game = wa kuamua
tournament-cross-table = Jedwali la pointi za kila mchezaji dhidi ya kila mwingine.
tournament-bracket = Chati ya mtoano, yenye wachezaji na matokeo ya kila mechi.
tournament-next-picture = Sehemu zaidi ya picha
tournament-standings-file = Msimamo, kwa ajili ya lahajedwali.
tournament-games-file = Rekodi za michezo yote iliyoisha.
standing-out = ametolewa
standing-annulled = hahesabiwi
column = Nafasi
    .round = Raundi
    .for = Alizopata
    .against = Alizopoteza
    .name = Jina
    .note = Maelezo
    .points = Pointi
    .rating = Kiwango
    .wins = Ushindi
    .draws = Sare
    .losses = Kushindwa
tournament-format = { $format ->
    [arena] Arena
    [round-robin] Ligi
    [knockout] Mtoano
   *[swiss] Swiss
}
tournament-rounds = raundi { $rounds }
tournament-weekly = Kila wiki
tournament-starts = Linaanza { $time } ({ $when }).
tournament-understood = Nimeelewa kuwa linaanza { $time }, kama saa yako inavyoonyesha. Nasoma nyakati kwa saa za { $zone }. Kama si sahihi, futa shindano na uweke `zone`.

# Swahili counts the hours from dawn: "saa 3 asubuhi" is 09:00. So "saa" is left out of `at` on
# purpose, and such a time is refused, where it would be read six hours off.
# "jioni" begins at about 16:00, which only `afternoon` covers.
time-words =
    .in = baada ya, ndani ya, kuanzia sasa
    .and = na
    .one = moja
    .now = sasa, sasa hivi
    .half-hour = nusu saa
    .seconds = sekunde
    .minutes = dakika, dak
    .hours = saa, masaa
    .days = siku
    .weeks = wiki
    .a-move = kila hatua, kwa hatua, kwa kila hatua, /hatua, kila zamu, kwa zamu
    .a-player = kila mmoja, kwa kila mmoja, kila mchezaji, kwa kila mchezaji, kila upande
    .plus = jumlisha, pamoja na
    .ignored = ya, tarehe, hii
    .yesterday = jana
    .today = leo
    .tonight = leo usiku, usiku huu, usiku wa leo
    .tomorrow = kesho
    .in-two-days = keshokutwa, kesho kutwa
    .next = ijayo
    .every = kila, kila wiki
    .at = mnamo, ifikapo
    .o-clock = kamili
    .morning = asubuhi, alfajiri
    .around-noon = adhuhuri
    .afternoon = mchana, alasiri, jioni
    .evening = usiku
    .noon = saa sita mchana, saa 6 mchana
    .midnight = saa sita usiku, saa 6 usiku
    .zone = saa za, kwa saa za
    .weekdays =
        Jumatatu
        Jumanne
        Jumatano
        Alhamisi
        Ijumaa
        Jumamosi
        Jumapili
    .months =
        Januari
        Februari
        Machi
        Aprili
        Mei
        Juni
        Julai
        Agosti
        Septemba
        Oktoba
        Novemba
        Desemba, Disemba

tournament-entrants = { $players ->
    [0] Bado hakuna wachezaji.
   *[other] Wachezaji ({ $players }): { $names }
}
tournament-round = Raundi ya { $round } kati ya { $rounds }. Michezo iliyobaki: { $games }.
tournament-ended = { $why ->
    [exhausted] Limeisha mapema, baada ya raundi ya { $round }: raundi nyingine isingepangika bila marudiano au mtu kukosa mpinzani mara ya pili.
    [too-few] Halifanyiki, kwa kuwa waliojiunga hawakufika wawili.
    [cancelled] Mwandaaji amelifuta.
    [unreachable] Limesimama, kwa kuwa sikuweza tena kutuma ujumbe kwenye chaneli yake.
   *[finished] Limeisha. Huu ndio msimamo wa mwisho.
}
tournament-deserted = Limeisha mapema, baada ya raundi ya { $round }, kwa kuwa waliobaki hawakufika wawili.
tournament-unplayed = Limeisha bila mshindi.
tournament-series-over = Baada ya wiki { $weeks } za namna hiyo mfululizo, halirudiwi tena.
tournament-left = Umeondoka. Mchezo wako ulioanza unaendelea. Bonyeza Jiunge kurudi, maadamu bado kuna mchezo ujao.
tournament-cancelled = Shindano limefutwa.
tournament-game = { $games ->
    [1] { $name }, raundi ya { $round }
   *[other] { $name }, raundi ya { $round }, mchezo wa { $game } kati ya { $games }
}
standing = **{ $points }** · { $buchholz } · { $berger }
standing-gone = { $presence ->
    [paused] anapumzika
    [removed] ameondolewa
    [no-show] hakufika
   *[left] ameondoka
}
standings-key = Pointi · Buchholz · Sonneborn–Berger
tie-breaks-key = Buchholz hujumlisha pointi za wapinzani. Sonneborn–Berger kwanza huzidisha za kila mpinzani kwa matokeo dhidi yake.
unplayed-key = Kukosa mpinzani hakuongezi kitu kwa zote mbili, na kutofika huhesabiwa kama mchezo.
round-played = Raundi ya { $round }: { $score } dhidi ya { $opponent } (pointi: { $points })
round-bye = Raundi ya { $round }: { $score } kwa kukosa mpinzani
next-not-entered = Haumo kwenye shindano hili.
next-start = Umejiunga. Nitakuita ubao wako ukiwa tayari.
next-playing = Mchezo wako dhidi ya { $opponent } unaendelea.
next-bye = Huna mpinzani raundi hii, hivyo unahesabiwa umeshinda.
next-round = Utacheza raundi ijayo. Nitakuita ubao wako ukiwa tayari.
next-rest = Unapumzika raundi ya { $round }. Nitakuita ubao wako ujao ukiwa tayari.
next-end = Michezo yako imeisha. Washindi watatangazwa wote wakimaliza.
next-left = Hupangiwi wapinzani tena. Bonyeza Jiunge kurudi.
next-free = Umejiunga. Mpinzani akipatikana tu, nitakupanga na kukuita.
next-paused = Unapumzika, na pointi zako zinabaki. Mchezo ulioanza unaendelea. Bonyeza Jiunge kurudi.
next-queued = Discord hupokea takriban ubao mmoja kwa sekunde, na wako uko foleni nyuma ya { $boards }. Saa yako inasubiri pia.
pause = Pumzika
arena-terms = Dakika { $minutes }; ushindi ni pointi 2 na sare ni 1, maradufu baada ya kushinda mara mbili mfululizo
arena-on = Jiunge wakati wowote. Litaisha { $when }. Michezo inayoendelea: { $games }.
arena-over = Muda umeisha. Michezo iliyokuwa ikiendelea haihesabiwi hapa.
arena-late = Arena imeisha, kwa hiyo mchezo huu hauhesabiwi humo.
missed = Umekosa mchezo, hivyo uko nje hadi ubonyeze **Jiunge**.
missed-last = Umekosa mchezo, na huna mingine ya kucheza.
podium = { $winners ->
    [1] **{ $names }** ameshinda!
   *[other] **{ $names }** wameshika nafasi ya kwanza pamoja!
}
podium-description = Jukwaa la washindi wa nafasi tatu za kwanza.
honours = Mashindano: amecheza { $played }, ameshinda { $won }
honour = { $name }, { $date }: nafasi ya { $place } kati ya { $players }
join = Jiunge
leave = Ondoka
start-now = Anza sasa
start-now-question = Lianze sasa? Limepangwa kuanza { $when }. Wachezaji hadi sasa: { $players }.
start-now-yes = Ndiyo, lianze
tournament-started = Shindano limeanza.
whole-table = Msimamo wote
check-tie-breaks = Kagua vigezo vya kuvunja sare vya mchezaji
other-tournaments = Mashindano mengine
cancel-tournament = Futa shindano
cancel-tournament-question = Unataka kufuta shindano hili? Halitakuwa na michezo mipya wala washindi, na halitarudiwa. Michezo iliyoanza inaendelea.
cancel-tournament-yes = Ndiyo, lifute
keep-tournament = Liendelee
tournament-remove = Ondoa mchezaji
tournament-remove-whom = Nimwondoe nani?
tournament-remove-question = Nimwondoe **{ $name }**? Hataweza kujiunga tena na shindano hili. Mchezo ulioanza unaendelea. Nitamtaja ili kumjulisha.
tournament-remove-yes = Ndiyo, mwondoe
tournament-removed = **{ $name }** ameondolewa kwenye shindano hili.

## The leaderboard

leaderboard = Msimamo
month-title = Matokeo ya mwezi huu
season = Msimu wa { $season }
all-games = Michezo yote
my-place = Nafasi yangu
this-month = Mwezi huu
ratings = Viwango
previous = Iliyotangulia
next = Inayofuata
leaderboard-empty = Bado hakuna michezo ya viwango. Anza mmoja kwa { $command }.
leaderboard-own = Wewe: { $line }
leaderboard-join = Maliza mchezo wa viwango ili uingie kwenye msimamo huu.
leaderboard-live = Unajisasisha
leaderboard-posted = Natuma msimamo hapa, na nitaendelea kuusasisha. Ukiufuta nitaacha.
record-key = Ushindi–sare–kushindwa
record-all-games = Misimu yote, pamoja na michezo bila viwango
record-rated-games = Michezo ya viwango tu
provisional = cha muda
provisional-key = Ni cha muda hadi michezo { $games }
provisional-key-pool = Ni cha muda hadi wapinzani { $opponents } tofauti
page-of = Ukurasa wa { $page } kati ya { $pages }
points = { $points ->
    [1] pointi { $points }
   *[other] pointi { $points }
}

## Profiles and history

profile-ranked = Kiwango **{ $rating }**, nafasi ya **{ $rank }** kati ya { $players }
profile-provisional = Kiwango **{ $rating }** (cha muda), nafasi ya **{ $rank }** kati ya { $players }
profile-idle = Kiwango **{ $rating }**; hayumo kwenye msimamo hadi acheze tena mchezo wa viwango
profile-unrated = Hakuna kiwango hapa msimu huu. Anza mchezo kwa { $command }.
streak-won = { $games ->
    [1] Mfululizo: ushindi katika mchezo uliopita
   *[other] Mfululizo: ushindi katika michezo { $games } iliyopita
}
streak-drew = { $games ->
    [1] Mfululizo: sare katika mchezo uliopita
   *[other] Mfululizo: sare katika michezo { $games } iliyopita
}
streak-lost = { $games ->
    [1] Mfululizo: kushindwa katika mchezo uliopita
   *[other] Mfululizo: kushindwa katika michezo { $games } iliyopita
}
against-you = Dhidi yako
against-computer = Dhidi ya kompyuta
ladder-next = Ngazi inayofuata: { $level }
ladder-play = Cheza na { $computer }
ladder-suggestion = Ngazi inayofuata ya kompyuta: **{ $level }**.
ladder-beaten = Ngazi ya juu zaidi iliyoshindwa
ladder-key = ⭐ bila madokezo wala kurudisha hatua
rated-games = { $games ->
    [one] mchezo { $games } wa viwango
   *[other] michezo { $games } ya viwango
}
rating-chart = Grafu ya kiwango katika { rated-games }: cha juu kabisa ni { $best }, na cha sasa ni { $rating }.
history-title = Michezo iliyoisha, ukurasa wa { $page }
history-empty = Bado hakuna michezo iliyoisha hapa.
history-game = { $outcome ->
    [win] Ushindi dhidi ya { $opponent }
    [draw] Sare na { $opponent }
    [loss] Kushindwa na { $opponent }
    [walkover] Ushindi wa mezani dhidi ya { $opponent }
    [forfeit] Kutofika dhidi ya { $opponent }
    [void] Ulibatilishwa, dhidi ya { $opponent }
   *[none] Ulisitishwa, dhidi ya { $opponent }
}
open-a-game = Fungua mchezo
newer = Ya karibuni
older = Ya zamani
download = Pakua

## The games

game-mancala = Mancala
    .blurb = mashimo sita, zamu za ziada na kula
game-azigo = Azigo
    .blurb = mchezo wa Waigbo wa mashimo ishirini, wenye akiba
game-kalah = Kalah
    .blurb = "capture" ya kwenye simu: kula kunahitaji kete mkabala
game-oware = Oware
    .blurb = mchezo wa Waakan: kula mbili na tatu
game-avalanche = Maporomoko
    .blurb = sambaza hadi kete itue peke yake (bila viwango)
game-long = Ndefu
    .blurb = Mancala ya mashimo ishirini
game-mangala = Mangala
    .blurb = mchezo wa Uturuki: kula idadi shufwa
game-congkak = Congkak
    .blurb = wa Asia Kusini-Mashariki: mwendelezo, mashimo saba (bila viwango)
game-ayoayo = Ayoayo
    .blurb = mwendelezo wa Wayoruba: kula kutoka shimo tupu
game-togyzkumalak = Togyzkumalak
    .blurb = mchezo wa Wakazaki na Wakirigizi: mashimo tisa na tuzdik
game-bestemshe = Bestemshe
    .blurb = Togyzkumalak ndogo: mashimo matano, bila tuzdik
game-bohnenspiel = Bohnenspiel
    .blurb = mchezo wa maharagwe wa Ujerumani: kula mbili, nne na sita
game-al-manqala = Al-manqala
    .blurb = kutoka Palestina na Syria: kula mbili na nne
game-vai-lung-thlan = Vai Lung Thlan
    .blurb = mchezo wa Wamizo: sambaza kisaa, kula kete mojamoja
game-nam-nam = Nam-nam
    .blurb = mwendelezo wa Waakan: kusanya nne-nne
game-hoyito = Hoyito
    .blurb = mwendelezo wa Wadominika: unda nne-nne (bila viwango)
game-endodoi = Endodoi
    .blurb = mwendelezo wa Wamaasai wa mashimo manane
game-pallanguzhi = Pallanguzhi
    .blurb = mchezo wa Watamili: kula mbele ya shimo tupu
region = { $region ->
    [africa] Afrika
    [asia] Asia
    [west] Ulaya na Amerika
   *[familiar] Maarufu
}
as-written = kama ulivyoandika
setting-row = Mwanzo wa idadi tofauti
    .meaning = kila safu inaanza na { $value }

setting-bowls = Mashimo kwa safu
    .meaning = { $value ->
        [one] shimo { $value } kila upande
       *[other] mashimo { $value } kila upande
    }
setting-seeds = Kete za kila shimo
    .meaning = kete { $value } kila shimo
setting-moves = Kikomo cha hatua
    .meaning = hatua { $value } kila mmoja
setting-heap = Kete za kila shimo lililojaa
    .meaning = kete { $value } kila shimo lililojaa
setting-reserve = Akiba ya mwanzo
    .meaning = akiba ya kete { $value } za kusambaza
setting-takes = Idadi zinazoliwa
    .meaning = kula shimo la mkabala likiwa na { $counts }
setting-capture = Kula kwa shimo tupu
    .meaning = { $value ->
        [always] kula hakuhitaji kete mkabala
        [opposite] kula kunahitaji kete mkabala
        [beyond] kula shimo lililo mbele ya tupu
       *[never] hakuna kula kwa shimo tupu
    }
setting-extra-turn =
    .meaning = { $value ->
        [on] ukiishia ghalani kwako unacheza tena
       *[off] hakuna zamu za ziada
    }
setting-relay = Mwendelezo
    .meaning = { $value ->
        [on] kete ya mwisho ikikuta nyingine, zichukue uendelee
        [next] endelea na shimo linalofuata kete ya mwisho
       *[off] hatua inaishia kwenye kete ya mwisho
    }
setting-tuzdik =
    .meaning = { $value ->
        [on] kete tatu zaweza kuunda tuzdik
       *[off] hakuna tuzdik
    }
setting-leftovers = Kete zinazobaki
    .meaning = { $value ->
        [owner] kete zinazobaki ni za mwenye safu
        [last-four] kete nne za mwisho ni za aliyepata kete mwisho
       *[other] kete zinazobaki ni za aliyeishiwa
    }
setting-direction =
    .meaning = { $value ->
        [clockwise] sambaza kisaa
       *[counter-clockwise] sambaza kinyume cha saa
    }
setting-start-bowl = Shimo unaloanzia
    .meaning = { $value ->
        [skipped] mzunguko kamili unaruka shimo la kuanzia
        [keeps-one] kete moja inabaki
       *[sown] chukua kete zote
    }
setting-large-bowl =
    .meaning = { $value ->
        [skipped] ruka maghala unaposambaza
       *[sown] sambaza hata ghalani kwako
    }
setting-fours = Nne-nne wakati wa kusambaza
    .meaning = { $value ->
        [owner] kila nne ni za mwenye safu
        [mover] kila nne ni za aliyeziunda
       *[off] nne zinabaki zilipo
    }
setting-count = Kula kwa idadi
    .meaning = { $value ->
        [off] hakuna kula kwa idadi
        [even] kula idadi shufwa
       *[other] kula kete ya mwisho ikifikisha { $counts }
    }
setting-count-in =
    .meaning = { $value ->
        [both] kula huko ni katika safu zote mbili
       *[theirs] kula huko ni katika safu ya mpinzani tu
    }
setting-chain =
    .meaning = { $value ->
        [on] kula kunaendelea kwa mashimo mengine
       *[off] hakuna kula mfululizo
    }
setting-empty-row = Safu tupu
    .meaning = { $value ->
        [waits] mchezo unaisha mwenye zamu akikosa kete
        [passes] mwenye safu tupu anapisha zamu
        [fed] safu tupu lazima ilishwe
        [spared] safu tupu lazima ilishwe, na hairuhusiwi kula safu yote
       *[ends] safu tupu inamaliza mchezo
    }

brief-unlike = Tofauti na { $game }: { $settings }.
rules-changed = { $rules ->
    [one] kanuni { $rules } imebadilishwa
   *[other] kanuni { $rules } zimebadilishwa
}

start-even = Kila mchezaji ana safu ya { $bowls ->
    [one] shimo { $bowls }
   *[other] mashimo { $bowls }
}, kete { $seeds } kila shimo, na ghala tupu mwishoni.
start-azigo = Kila mchezaji ana safu ya mashimo { $bowls }, inayoanza na { $full ->
    [one] shimo { $full } lenye
   *[other] mashimo { $full } yenye
} kete { $heap }, kisha kete moja peke yake. Kila ghala ni **akiba** ya kete { $reserve }.
start-uneven = Kila mchezaji ana safu ya mashimo yenye { $counts } kwa mpangilio wa kusambaza, na ghala tupu mwishoni.
start-clockwise = Dhahabu anaanza. Safu ya chini husambaza kuelekea kushoto; ya juu kuelekea kulia.

## The parts of a game, one sentence each, for the rules page and the lessons

rule-lift = **Sambaza.** Chukua kete zote za shimo lako moja, uweke moja katika kila shimo linalofuata, safu zote mbili.
rule-keep-one = **Sambaza.** Shimo lako likiwa na kete kadhaa, moja inabaki; kete pekee husonga mbele. Weka moja katika kila shimo linalofuata, safu zote mbili.
rule-store-sown = **Ghala** lako hupata kete unapolipita. La mpinzani hurukwa.
rule-store-skipped = Kete hazisambazwi **ghalani**. Humo huwekwa zilizoliwa tu.
rule-skip-start = **Mzunguko kamili** huruka shimo ulikoanzia.
rule-relay-on = **Mwendelezo.** Kete ya mwisho ikiangukia shimo lililokuwa na kete, safu yoyote, zichukue vivyo hivyo uendelee kusambaza.
rule-relay-next = **Mwendelezo.** Shimo linalofuata kete ya mwisho likiwa na kete, zichukue vivyo hivyo uendelee kusambaza.
rule-relay-count = Kula kwa idadi humaliza mwendelezo.
rule-relay-tuzdik = Tuzdik mpya humaliza mwendelezo.
rule-laps = Mwendelezo hukoma baada ya mzunguko wa 500, na hapo hauli kitu.
rule-go-again = **Cheza tena** kete ya mwisho ikiangukia ghala lako.
rule-fours-owner = **Nne-nne.** Kete yoyote ikifikisha nne kamili shimoni, mwenye safu huzichukua papo hapo.
rule-fours-mover = **Nne-nne.** Kete yoyote ikifikisha nne kamili shimoni, safu yoyote, ni zako papo hapo.
rule-fours-count = Kete ya mwisho ikila kwa idadi, hilo hutangulia.
rule-capture-always = **Kula.** Kete ya mwisho ikiangukia shimo tupu la safu yako, huenda ghalani kwako na kete zote za mkabala, hata kama hakuna.
rule-capture-opposite = **Kula.** Kete ya mwisho ikiangukia shimo tupu la safu yako na kuna kete mkabala, huenda nazo ghalani kwako. Kama hakuna, inabaki.
rule-capture-beyond = **Kula.** Shimo linalofuata kete yako ya mwisho likiwa tupu, chukua kete za shimo la mbele yake.
rule-capture-relay = Hii ni pale tu mwendelezo unapoishia.
rule-count-theirs = **Kula.** Kete ya mwisho ikifikisha { $counts } katika safu ya mpinzani, chukua kete za shimo hilo.
rule-count-both = **Kula.** Kete ya mwisho ikifikisha { $counts } katika safu yoyote, chukua kete za shimo hilo.
even-number = idadi shufwa
rule-chain-back = **Mfululizo.** Ukila kwa idadi, unakula pia kila shimo linalotangulia, maadamu nalo linatimiza sharti hilo.
rule-chain-on = **Mfululizo.** Kula mbele ya shimo tupu huendelea maadamu shimo tupu linafuatwa na lenye kete.
rule-tuzdik = **Tuzdik.** Kete ya mwisho ikifikisha tatu katika safu ya mpinzani, zichukue, na shimo hilo linakuwa tuzdik yako, lenye X. Haiwi hivyo ukiwa tayari unayo, likiwa la mwisho safuni, au yake ikiwa na namba hiyohiyo.
rule-toll = Kila kete inayoangukia tuzdik huenda ghalani kwa mwenye tuzdik, bila kujali aliyeisambaza.
rule-no-captures = **Hakuna kula**.
rule-feed = **Lisha.** Safu ya mpinzani ikiwa tupu, hatua yako lazima iache kete humo.
rule-spare = Kete ya mwisho ambayo ingekula kete zote za mpinzani **haili kitu**.
rule-spare-fours = Hata hivyo, nne-nne huchukuliwa.
rule-pass = Mwenye safu tupu **hupisha zamu** hadi apate kete tena.
rule-end-either = **Mchezo huisha** mara safu yoyote inapokuwa tupu.
rule-end-both = **Mchezo huisha** safu zote mbili zikiwa tupu.
rule-end-stuck = **Mchezo huisha** mwenye zamu akikosa hatua.
rule-end-early = Pia huisha ghala likizidi nusu ya kete, au hali ya ubao ikijirudia.
rule-end-third = Kukiwa na safu tupu, lazima itokee mara ya tatu.
rule-sweep-owner = Kila mmoja huzoa safu yake, na ghala lenye kete nyingi zaidi hushinda.
rule-sweep-other = Mwenye safu tupu huzoa safu ya mwenzake; vinginevyo kila mmoja huzoa yake. Ghala lenye kete nyingi zaidi hushinda.
rule-last-four = Hatua ikiacha **kete nne au pungufu** safuni, huenda kwa aliyepata kete mwisho katika hatua hiyo, au sivyo kwa aliyeicheza.
start-directions = Dhahabu anaanza. Safu ya chini husambaza kuelekea kulia; ya juu kuelekea kushoto.

azigo-sow = **Sambaza** katika safu yako tu, kete moja kila shimo, ukizunguka kutoka shimo la mwisho hadi la kwanza. Zikiwa kete kadhaa, moja inabaki; kete pekee husonga shimo moja.
azigo-reserve = Au sambaza kutoka **akiba** yako: idadi yoyote ya kete zake, kuanzia shimo la kwanza la safu yako.
azigo-capture = **Kula.** Shimo lililo mkabala na kete yako ya mwisho likiwa na { $counts }, zinaingia akiba yako.
azigo-run = Vivyo hivyo kwa shimo linalotangulia, ukirudi nyuma ulikosambaza na kuzunguka ncha ya safu, hadi ukute lenye idadi nyingine.
azigo-no-seeds = Zamu yako ikifika huna kete safuni wala akibani, umeshindwa.
azigo-finish = **Mwisho.** Baada ya { moves } kila mmoja, mwenye kete nyingi zaidi safuni na akibani anashinda.

print = Chapisha
print-ready = **{ $game }**: ubao wa kete halisi, pamoja na kanuni. Chapisha kwenye A4 au Letter, upande mmoja wa karatasi.
print-start = Weka katika kila shimo idadi ya kete iliyoandikwa ndani yake, na usambaze kwa kufuata mishale.
print-way-back = Mstari wa nukta unatoka shimo la mwisho la safu kurudi la kwanza.
print-first = Upande huu unaanza
print-second = Upande huu unafuata
print-sheet = Karatasi { $number }/{ $sheets }
print-tape-to = Kata mstari huu, ubandike kwenye karatasi ya { $number }
print-covered-by = Karatasi ya { $number } inakaa hapa
print-joining = Chapisha karatasi zote za ubao kwa kipimo kimoja. Kuanzia ya pili, kata kila moja kwenye vistari vya kushoto, iweke juu ya iliyotangulia ili nusu za almasi zikutane, kisha ibandike kwa gundi ya utepe.
origin-azigo = Azigo ni mchezo wa Waigbo wa Nigeria. Kanuni hizi zilirekodiwa Aro Chuku; miji mingine ina zake. Tunatofautiana na jadi kwa mambo mawili: kuna kikomo cha hatua, na akiba zinaonyeshwa badala ya kufichwa.

origin-oware = Oware inatoka kwa Waakan wa Ghana. Huu ni mtindo wake wa abapa.
origin-mangala = Mangala ni mchezo wa mashindano wa Uturuki. Jina lake ni la enzi ya Ottoman, na kanuni hizi ni za 2009. Mechi ya mashindano huwa na michezo mitano; hapa kila mchezo unajitegemea.
origin-congkak = Congkak huchezwa katika visiwa vya Asia Kusini-Mashariki, pia kama Sungka, Congklak na Dakon. Tunatofautiana na jadi kwa mambo matatu: kwa kawaida husambazwa kisaa, mara nyingi wote wawili huanza pamoja, na huwa na raundi zaidi zenye mashimo yaliyoungua. Akianza peke yake, wa kwanza anaweza kushinda kabla wa pili hajacheza, hivyo ni bila viwango.
origin-ayoayo = Ayoayo ni mchezo wa Wayoruba wa Nigeria. Ayò ọlọ́pọ́n, inayojulikana zaidi, ni Oware. Kikomo cha mizunguko 500 na kuisha kwa kujirudia ni kanuni zetu, ili kila hatua na kila mchezo uishe.

origin-togyzkumalak = Togyzkumalak ni mchezo wa Wakazaki na Wakirigizi, unaoitwa Toguz korgool nchini Kirigizistani. Kuisha kwa kujirudia ni kanuni yetu, ili kila mchezo uishe. Pia tunazoa safu baada ya ushindi wa zaidi ya nusu, jambo lisilobadili mshindi.
origin-bestemshe = Bestemshe ni ndugu mdogo wa Togyzkumalak, wa Wakazaki. Kuisha kwa kujirudia ni kanuni yetu, ili kila mchezo uishe. Pia tunazoa safu baada ya ushindi wa zaidi ya nusu, jambo lisilobadili mshindi.
also-called = Pia huitwa { $names }.
origin-bohnenspiel = Bohnenspiel ilichezwa na Wajerumani wa Baltiki na Prussia, na ilielezwa na Jahn mwaka 1923. Kuisha kwa kujirudia ni kanuni yetu.
origin-al-manqala = Al-manqala inatoka Palestina na Syria. Kijadi kete zinazozunguka bila mwisho hugawanywa nusu kwa nusu; sisi tunazizoa. Safu iliyobaki tupu kwa kuliwa huzoa pia, kwa tunavyoelewa sisi.
origin-vai-lung-thlan = Vai Lung Thlan ni mchezo wa Wamizo wa India, ulioelezwa na Shakespear mwaka 1912. Kanuni za kuisha mapema ni zetu.
origin-nam-nam = Nam-nam inatoka kwa Waakan wa Ghana. Kijadi huchezwa kwa raundi, kugombea mashimo; hapa ni raundi moja. Kikomo cha mizunguko na kuisha mapema ni kanuni zetu.
origin-hoyito = Hoyito inatoka Jamhuri ya Dominika. Pia huchezwa kwa raundi; hapa ni moja. Kikomo cha mizunguko na kuisha mapema ni kanuni zetu. Mchezaji wa pili hushinda michezo mingi, hivyo ni bila viwango.
origin-endodoi = Endodoi ni mchezo wa Wamaasai, wenye mbao za ukubwa tofauti. Kikomo cha mizunguko na kuisha mapema ni kanuni zetu.
origin-pallanguzhi = Pallanguzhi ni mchezo wa Watamili wenye mitindo mingi ya kienyeji. Kijadi huchezwa kwa raundi; hapa ni moja, kwa kete sita alizorekodi Durai mwaka 1928. Kikomo cha mizunguko na kuisha mapema ni kanuni zetu.

## House rules

house-rules = Kanuni maalum
workshop-advice = Jibu lolote kati ya maswali manne. Bonyeza Hifadhi kuzipa kanuni hizi jina kwa seva nzima.
workshop-changed = Kanuni hizi ni tofauti na zilizohifadhiwa kama **{ $name }**.
workshop-known = Hizi ni kanuni za **{ $game }**.
workshop-code = Kwenye seva yoyote, weka `rules` kuwa { $code }
workshop-board = Ubao
    .question = Ubao ukoje?
workshop-sowing = Kusambaza
    .question = Kete zinasambazwaje?
workshop-capturing = Kula
    .question = Kete zinaliwaje?
workshop-end = Mwisho
    .question = Mchezo unaishaje?
workshop-more = Mabadiliko mengine
workshop-row-field = Kete za kila shimo, kama 1,2,3,4,5,6
workshop-try = Zijaribu
workshop-copy = Nakili kwenye karakana yangu
workshop-author = Zimetungwa na **{ $name }**
workshop-save-changes = Hifadhi mabadiliko
workshop-save-new = Hifadhi kama mpya
workshop-remove-question = Unataka kuondoa **{ $name }** kwenye seva hii? Michezo inayotumia kanuni hizo itabaki nazo.
workshop-remove-yes = Ndiyo, ziondoe
fair = Ni za haki?
fair-played = **Makadirio**, kutokana na michezo { $games } kati ya kompyuta zinazolingana: anayeanza hupata **{ $score }%**, mchezo kwa kawaida huchukua { moves }, na { $draws }% huisha kwa sare.
fair-proven = { $winner ->
    [first] **Imethibitishwa:** kwa uchezaji bora anayeanza anashinda kwa { $seeds }.
    [second] **Imethibitishwa:** kwa uchezaji bora anayefuata anashinda kwa { $seeds }.
   *[nobody] **Imethibitishwa:** kwa uchezaji bora ni sare.
}
fair-differs = Watu hukosea, kama kompyuta hizo, hivyo tarajia michezo yenu ifuate makadirio, si uchezaji bora.
fair-verdict = { $verdict ->
    [endless] Michezo yake ni mirefu mno kujaribiwa kwa sekunde chache.
    [over-at-once] ⚠️ Mchezo huu unaisha karibu papo hapo.
    [never-scores] ⚠️ Hakuna anayepata kete kabla safu hazijazolewa.
    [first] ⚠️ Kiuhalisia unampendelea anayeanza.
    [second] ⚠️ Kiuhalisia unampendelea anayefuata.
    [dull] ⚠️ Uko sawa, lakini unachosha: michezo mingi ni sare au huisha upesi.
   *[fair] ✅ Pande zote mbili zina nafasi ya haki.
}
fair-nearby = Kwa badiliko moja, anayeanza hupata { $score }%: { $change }.
fair-no-nearby = Sijapata badiliko moja linalotosha kurekebisha hilo.
fair-use = Fanya badiliko hilo
workshop-saved-by = Zimehifadhiwa na **{ $name }**. Weka jina lake kwenye `rules` unapotoa mwaliko.
workshop-removed = Kanuni za **{ $name }** zimeondolewa. Michezo inayozitumia itabaki nazo.
refusal-rules-removed = Kanuni hizo zimeondolewa.
workshop-presets = Anzia mchezo uliopo
workshop-saved = Zilizohifadhiwa kwenye seva hii
save = Hifadhi
save-form = Hifadhi kanuni hizi
save-form-field = Zipe jina
remove = Ondoa
challenge-anyone = Alika yeyote

## Lessons

learners-friend = Rafiki
exercise-heading = { $game }, { $number } kati ya { $exercises }: { $title }
exercise-did = { $fell ->
    [own] Ulisambaza { $sowing }, na kete ya mwisho ikaangukia shimo lako { $bowl }.
    [across] Ulisambaza { $sowing }, na kete ya mwisho ikaangukia shimo { $bowl } la safu nyingine.
   *[store] Ulisambaza { $sowing }, na kete ya mwisho ikaangukia ghala lako.
}
exercise-captured = { $fell ->
    [own] Ulisambaza { $sowing }, na kete ya mwisho ikaangukia shimo lako { $bowl }, ukala { $seeds }.
   *[across] Ulisambaza { $sowing }, na kete ya mwisho ikaangukia shimo { $bowl } la safu nyingine, ukala { $seeds }.
}
exercise-wrong = Si hiyo. Jaribu tena.
lesson-bao-notation = Mwendo huandikwa kwa shimo lake na mshale. Nyota ina maana kwamba hauli kete.
lesson-welcome = Anayekusanya kete nyingi zaidi ghalani anashinda. Ghala lako liko kando ya jina lako.
lesson-side = { $row ->
    [top] Safu yako ni ya juu, na unasambaza kuelekea kushoto.
    [top-clockwise] Safu yako ni ya juu, na unasambaza kuelekea kulia.
    [bottom-clockwise] Safu yako ni ya chini, na unasambaza kuelekea kushoto.
   *[bottom] Safu yako ni ya chini, na unasambaza kuelekea kulia.
}
lesson-other = Jifunze mchezo mwingine
lesson-title = { $topic ->
    [sow] Sambaza
    [large-bowl] Zunguka
    [full-lap] Mzunguko kamili
    [relay] Mwendelezo
    [go-again] Cheza tena
    [fours] Nne-nne
    [capture] Kula
    [count] Kula kwa idadi
    [run] Kula mfululizo
    [tuzdik] Unda tuzdik
    [toll] Lisha tuzdik yako
    [feed] Lisha
    [spare] Mwachie
    [pass] Kupisha zamu
    [last-four] Nne za mwisho
   *[finish] Maliza na uhesabu
}
lesson-goal = { $topic ->
    [sow] **Bonyeza { $bowl }.**
    [large-bowl] **Sambaza shimo pekee linalofikia safu nyingine.**
    [full-lap] **Sambaza shimo pekee linalozunguka ubao mzima.**
    [relay] **Tafuta hatua inayoanzisha mwendelezo.**
    [go-again] **Tafuta shimo ambalo kete zake zinaishia ghalani kwako hasa.**
    [fours] **Tafuta hatua inayofikisha kete nne shimoni.**
    [capture] **Tafuta hatua inayokula kwa njia hii.**
    [count] **Tafuta hatua inayokula kwa njia hii.**
    [run] **Tafuta hatua inayokula mfululizo.**
    [tuzdik] **Tafuta hatua inayounda tuzdik.**
    [toll] **Angusha kete kwenye tuzdik yako.**
    [feed] **Cheza hatua pekee inayofanya hivyo.**
    [spare] **Tafuta hatua ambayo ingezila zote, uone.**
    [pass] **Tafuta hatua inayomlazimu rafiki yako kupisha zamu.**
    [last-four] **Tafuta hatua inayoacha kete chache hivyo.**
   *[finish] **Tafuta hatua inayomaliza mchezo kwa ushindi.**
}
course-done = Uko tayari. Jaribu `/mancala computer`, au mwalike rafiki kwa `/mancala challenge`.
course-short = Ni vizuri kuanza na mtindo mfupi: { $settings }.
course-play-short = Cheza mchezo mfupi
course-variants = Somo lina ubao wake mdogo. Kitufe cha Kanuni kwenye ubao wowote kinaonyesha ukubwa na vikomo vya mchezo huo.
try-again = Jaribu tena

lesson-azigo-sow = Sambaza
    .task = Somo hili lina mashimo manane kila upande. Safu yako ni ya chini, na unasambaza humo kuelekea kulia. Kete moja inabaki, isipokuwa ikiwa peke yake. **Bonyeza A.**
    .praise = Kete moja imebaki, na nne zimeangukia B, C, D na E.
lesson-azigo-round = Zunguka
    .task = Unasambaza katika safu yako tu. Baada ya shimo la mwisho linafuata la kwanza. **Sambaza shimo linalozunguka hadi A.**
    .praise = Kete zimeangukia H, A na B. Hakuna inayoenda safu nyingine kamwe.
lesson-azigo-capture = Kula
    .task = **Kula kete zilizo katika E.**
    .praise = Kete unazokula zinaingia akiba yako, yaani ghala lililo kando ya jina lako.
lesson-azigo-reserve = Akiba
    .task = Sasa safu yako ni ya juu, inayoanzia H kuelekea kushoto. Unaweza kusambaza idadi yoyote ya kete za akiba, kuanzia shimo hilo la kwanza. **Bonyeza Akiba, usambaze zinazotosha tu kula kete za E.**
    .praise = Kete nne: H, G, F, E. Kete za mkabala ni zako.
lesson-azigo-finish = Maliza
    .task = Safu yako ni ya chini tena. Asiye na kete safuni wala akibani ameshindwa. **Kula kete za mwisho za rafiki yako.**
    .praise = Umeshinda. Ila michezo mingi huishia kwenye kikomo cha hatua, ambapo mwenye kete nyingi zaidi safuni na akibani hushinda.

## Settings

settings-title = Mipangilio yako
settings-board = Ubao: { $state }
settings-notifications = Arifa: { $state }
settings-still = picha tuli
settings-everywhere = Hii inatumika kwenye kila seva. Mtindo wako ni wa ubao wako binafsi, au wa ule wa pamoja kama huna.
state-on = imewashwa
state-off = imezimwa
switch-reminders = Vikumbusho
    .about = ujumbe mchezo wa polepole ukikusubiri, au ukiisha
switch-turn-pings = Arifa za zamu
    .about = ujumbe mara tu zamu yako inapofika
switch-text-board = Ubao wa maandishi
    .about = idadi kwa maandishi kando ya picha, katika michezo yako
switch-turn-board = Ubao unaogeuka
    .about = watu wakicheza, mwenye zamu anakuwa safu ya chini
switch-data-saver = Okoa data
    .about = michezo yako ni ya maandishi tu, bila picha
switch-moving-board = Ubao hai
    .about = kila zamu inasambazwa kete kwa kete, ila si kwa saa ya mchezo mzima
switch-dms = Mbao kwa DM
    .about = kila zamu ya mchezo wa polepole inakujia kwenye ubao wako binafsi
dms-offer = Wakati ujao, ungependa kutumiwa kila zamu? Inakuja kwa DM, kwenye ubao unaoonekana kutoka upande wako. Nauliza mara moja tu; ipo pia kwenye `/mancala settings`.
dms-hello = Zamu zako za michezo ya polepole zitakuja hapa. Zizime kwa `/mancala settings`.
dms-stopped = { $you }, sikuweza kukutumia DM kuhusu mchezo wako dhidi ya **{ $opponent }**, hivyo mbao zako kwa DM zimezimwa.
refusal-dms-closed = Sikuweza kukutumia DM, hivyo mbao zako zinabaki kwenye chaneli zake. Ruhusu DM katika Privacy Settings za seva tuliyomo sote, kisha ujaribu tena.
refusal-dm-failed = Discord haipokei DM zangu kwa sasa, hivyo hakuna kilichobadilika. Tafadhali jaribu tena baada ya dakika moja.
refusal-pool-off = Mwendeshaji wa bot hii amezima utafutaji wa wapinzani. `/mancala challenge` na `/mancala computer` bado zinafanya kazi.
refusal-barred = Mwendeshaji wa bot hii amekufungia uwanjani. `/mancala help` inaeleza jinsi ya kumpata.
refusal-pool-dms-closed = Sikuweza kukutumia DM, na huko ndiko mbao zako zingefika, hivyo sitafuti. Ruhusu DM katika Privacy Settings za seva tuliyomo sote, kisha ujaribu tena.
refusal-not-rated = Uwanjani huchezwa michezo ya viwango tu, na huo hauna viwango. Cheza wowote kwa `/mancala challenge`.
refusal-pool-private = Mchezo wa uwanjani hautumwi kamwe kwenye chaneli.
refusal-avoided = Uliomba usipangwe naye tena.
refusal-in-quick-game = Una mchezo wa haraka unaoendelea. Umalize kwanza: `/mancala board` inauonyesha.
refusal-rematch-asked = Umeshapendekeza marudiano hayo. Tafuta mpinzani mpya kwa `/mancala find`.
my-side = Upande wangu
export = Nakala ya data yangu
export-ready = Haya ndiyo yote ninayohifadhi kukuhusu. Nyakati ni sekunde tangu 1970.
export-part = Michezo yako haitoshei faili moja. Bonyeza Inayofuata kupata mingine. Nyakati ni sekunde tangu 1970.
export-last = Hili ni faili la mwisho la data yako.
export-description = Data yako
forget = Nisahau
forget-question =
    Nikusahau kila mahali? Utajisalimisha katika michezo yako inayoendelea, mialiko yako itafungwa, na ID na majina yako yatafutwa kwenye kumbukumbu zangu, pamoja na viwango vyako. Hili haliwezi kutenguliwa.
    -# Jumbe zilizopo Discord zitabaki huko. Kama umecheza uwanjani, hash ya ID yako itabaki na michezo hiyo kwa siku 30, endapo kutakuwa na ripoti.
forget-yes = Ndiyo, nisahau
forget-failed = Sikuweza kufikia kumbukumbu zangu, hivyo huenda nimefanya sehemu tu. Tafadhali bonyeza kitufe tena baada ya muda mfupi.
forgotten-already = Sikujui tena, hivyo hakuna cha kusahau.
forgotten = Tayari: umejisalimisha katika { $games ->
    [one] mchezo { $games }
   *[other] michezo { $games }
}, na sikujui tena. Karibu tena kama mtu mpya.

## Moderation

pairing = { $south } dhidi ya { $north }
cancelled = Hakuna kilichobadilika ulipobonyeza.
abort-which = Nisitishe mchezo upi? Hii ndiyo mipya zaidi; chuja orodha kwa `player`.
abort-nothing = Hakuna mchezo unaoendelea wa kusitisha.
abort-question = Nisitishe mchezo kati ya **{ $south }** na **{ $north }**? Utaisha bila matokeo, na hautaweza kuendelezwa.
abort-yes = Ndiyo, sitisha
aborted = Mchezo umesitishwa, bila matokeo.
void-which = Nibatilishe matokeo yapi? Haya ndiyo mapya zaidi; chuja orodha kwa `player`.
void-question = Nibatilishe **{ pairing }**? { $result } Viwango vya msimu vitahesabiwa upya bila mchezo huo. Hili haliwezi kutenguliwa.
void-yes = Ndiyo, batilisha
void-all = Batilisha matokeo yake yote
void-all-question = Nibatilishe matokeo yote ya viwango na ya mashindano ya **{ $name }**, ya misimu yote? Viwango na misimamo ya mashindano vitahesabiwa upya bila hayo. Hili haliwezi kutenguliwa.
void-all-yes = Ndiyo, batilisha yote
voided = Matokeo ya { $results ->
    [one] mchezo { $results }
   *[other] michezo { $results }
} yamebatilishwa, na viwango vimehesabiwa upya.
unrank-which = Nimwondoe nani kwenye msimamo? Hawa ndio wa juu; `player` humpata yeyote, kwa jina au ID.
pick-a-player = Chagua mchezaji
unrank-question = Nimwondoe **{ $name }** kwenye msimamo? Matokeo yote yanabaki, na atarudi akicheza tena mchezo wa viwango.
unrank-yes = Ndiyo, mwondoe
unranked = **{ $name }** hayumo kwenye msimamo hadi acheze tena mchezo wa viwango.
season-question = Nifunge msimu wa { $season }? Kila mtu ataanza upya na 1500, na jedwali la zamani litabaki kwenye msimamo.
season-yes = Ndiyo, anza msimu mpya
season-begun = Msimu wa { $season } umeanza.
default-rules = Kanuni za kawaida za seva hii ni **{ $game }**.
default-rules-unrated = Kanuni za kawaida za seva hii ni **{ $game }**. Michezo yake ni bila viwango.
erase-question = Unataka kufuta michezo ya seva hii, hata inayoendelea, pamoja na viwango, misimu, kanuni zilizohifadhiwa na wachezaji? Hili haliwezi kutenguliwa.
erase-yes = Ndiyo, futa kila kitu
erased = Kila nilichohifadhi kwa seva hii kimefutwa.
message-erased = Hii imefungwa: msimamizi amefuta data ya seva hii.

## Help

help =
    ### Mancala na marafiki
    Chagua shimo lako moja, na kete zake zinasambazwa mojamoja kuzunguka ubao. Ghala lenye kete nyingi zaidi linashinda.
    `/mancala play` michezo yako, mialiko wazi, mchezo mpya
    `/mancala learn` somo la dakika mbili
    `/mancala board` hurudisha mchezo wako chini ya chaneli

help-play =
    {"**"}Cheza**
    `/mancala play` michezo yako, mialiko wazi, mchezo mpya
    `/mancala challenge` alika rafiki, au yeyote
    `/mancala find` mpinzani kutoka seva yoyote
    `/mancala computer` ngazi tano, kutoka mwanafunzi hadi kamilifu
    `/mancala crowd` chaneli nzima hupigia kura kila hatua
    `/mancala board` hurudisha mchezo wako chini ya chaneli
    `/mancala puzzle` fumbo jipya kila siku
    -# Bonyeza Zaidi ubaoni kupendekeza sare, kuomba kurudisha hatua au kujisalimisha.
    .label = Cheza

help-learn =
    {"**"}Jifunze**
    `/mancala learn` somo la dakika mbili
    `/mancala rules` Mancala, Oware, Togyzkumalak na mingine
    `/mancala study` hali au mchezo wowote, hatua kwa hatua
    `/mancala train` mazoezi kutokana na makosa yako
    `/mancala house-rules` tunga kanuni zako
    .label = Jifunze

help-climb =
    {"**"}Panda juu**
    `/mancala tournament` mchezo wako ujao, na msimamo
    `/mancala leaderboard` msimamo wa seva hii
    `/mancala profile` kiwango na rekodi
    `/mancala history` tazama tena na tathmini michezo ya zamani
    `/mancala settings` lugha, vikumbusho, data yako
    .label = Panda juu

help-moderator =
    {"**"}Simamia**
    `/mancala-admin tournament` huandaa shindano linalojiendesha
    `/mancala-admin leaderboard` hutuma msimamo unaojisasisha
    `/mancala-admin puzzle` hutuma fumbo hapa kila siku
    `/mancala-admin abort` husitisha mchezo
    `/mancala-admin void` hubatilisha matokeo
    `/mancala-admin unrank` humwondoa mtu kwenye msimamo
    `/mancala-admin season` huanza msimu mpya
    `/mancala-admin rules` huweka kanuni za kawaida za seva
    `/mancala-admin language` huweka lugha ya seva
    `/mancala-admin erase` hufuta data ya seva
    .label = Simamia

## When something has gone wrong

database-failed = Sikuweza kufikia kumbukumbu zangu, hivyo hakuna kilichobadilika. Tafadhali jaribu tena baada ya muda mfupi.
broke = Kuna hitilafu upande wangu. Mchezo wako uko salama; tafadhali jaribu tena.
no-files = Discord haipokei faili langu hapa. Jaribu kwenye seva nyingine, au kwa DM nami.
was-slow = Samahani kwa kukuchelewesha. Jibu linakuja.
too-slow-for-a-form = Nimechelewa kufungua fomu. Tafadhali bonyeza tena.

## Refusals

refusal-unreadable = Sitambui hicho. `/mancala board` huleta mchezo wako, na `/mancala help` huonyesha mengine.
refusal-no-such-game = Sina rekodi ya mchezo huo. Anza mpya kwa `/mancala challenge`.
refusal-damaged = Rekodi yangu ya mchezo huo imeharibika, hivyo hauwezi kuonyeshwa wala kuendelea. Anza mpya kwa `/mancala challenge`.
refusal-busy = Nina kazi nyingi kwa sasa, na hakuna kilichobadilika. Tafadhali jaribu tena baada ya muda mfupi.
refusal-too-much-at-once = Umeomba mengi kwa mara moja, hivyo hili nimeliacha. Jaribu tena mengine yakishajibiwa.
refusal-too-many-files = Nimekutumia mafaili mengi makubwa sasa hivi. Jaribu tena baada ya dakika chache.
refusal-in-hand = Nashughulikia. Jibu la ulichobonyeza kwanza linakuja.
refusal-challenged-self = Huwezi kujialika. Taja rafiki, acha `opponent` wazi kwa yeyote, au jaribu `/mancala computer`.
refusal-challenged-bot = Bot nyingine haziwezi kubonyeza vitufe vyangu. Taja mtu, au jaribu `/mancala computer`.
refusal-own-challenge = Huu ni mwaliko wako mwenyewe. Subiri jibu, au bonyeza Hariri ili kuubadilisha au kuufuta.
refusal-not-your-challenge = Mwaliko huu ni wa mtu mwingine. Toa wako kwa `/mancala challenge`.
refusal-not-challenger = Aliyetoa mwaliko huu ndiye pekee anayeweza kuufuta au kubadilisha masharti yake.
refusal-open-to-all = Mwaliko huu uko wazi kwa yeyote, hivyo hakuna haja ya kuukataa.
refusal-just-challenged = Umetoa mwaliko huo sasa hivi, na bado uko wazi.
refusal-just-started = Umeanza mchezo huo sasa hivi. Ulete kwa `/mancala board`.
refusal-hidden = Hapa Discord ingekuonyesha wewe tu, na wengine wasingeona. Jaribu chaneli unakoruhusiwa kutuma ujumbe na kutumia programu za nje, au DM na rafiki yako.
refusal-too-many-challenges = Una mialiko { $most } iliyo wazi, na hicho ndicho kikomo. Futa mmoja kwanza.
refusal-too-many-games = Una michezo { $most } inayoendelea, na hicho ndicho kikomo. Maliza mmoja kwanza; `/mancala board` inaiorodhesha.
refusal-challenger-too-busy = Aliyetoa mwaliko ana michezo { $most } inayoendelea, na hicho ndicho kikomo. Jaribu tena mmoja ukiisha.
refusal-spectator = Wewe ni mtazamaji wa mchezo huu. Anza wako kwa `/mancala challenge`.
refusal-not-your-turn = Bado si zamu yako.
refusal-your-move = Ni zamu yako, basi chagua shimo. Hilo linaonyesha kuwa upo.
refusal-forfeited = Umepoteza mchezo huu kwa kutofika. `/mancala tournament` inaonyesha kinachofuata.
refusal-moved-on = Mchezo umeshasonga mbele, hivyo hakuna kilichobadilika. Ubao unaonyesha ulipofikia.
refusal-game-over = Mchezo huo umeisha.
refusal-game-not-over = Hilo ni kwa michezo iliyoisha tu.
refusal-not-a-number = "{ $typed }" si idadi ya kete. Andika kwa tarakimu, kama 3.
refusal-no-open-games = Huna mchezo unaoendelea hapa. Anza mmoja kwa `/mancala challenge` au `/mancala computer`.
refusal-brought-already = Umeshahamisha ubao mara moja zamu hii, na muda wa mpinzani unaenda. Utaweza kuuhamisha tena akishacheza.
refusal-no-hints = Madokezo ni ya michezo dhidi ya kompyuta tu.
refusal-no-moves-yet = Bado hakuna hatua iliyochezwa.
refusal-own-offer = Hilo ni pendekezo lako mwenyewe. Subiri jibu, au bonyeza Kataa kuliondoa.
refusal-offer-pending = Tayari kuna pendekezo ubaoni. Lijibiwe kwanza.
refusal-offered-already = Umeshatoa pendekezo katika hali hii ya ubao. Utaweza kutoa lingine baada ya hatua ijayo.
refusal-offers-used-up = Mapendekezo yako { $most } hayakukubaliwa, na hicho ndicho kikomo kwa mchezo mmoja.
refusal-nothing-to-take-back = Bado hujacheza, hivyo hakuna hatua ya kurudisha.
refusal-rematch-offered = Marudiano yameshapendekezwa. Yatafute hapa chini, au tumia `/mancala challenge`.
refusal-rematch-begun = Marudiano hayo yameshaanza. `/mancala board` huleta michezo yako, na `/mancala challenge` huanza mwingine.
refusal-rematch-there = Siwezi kutuma ujumbe mahali mchezo huo ulipochezwa. Bonyeza Marudiano kwenye ubao wake huko.
rematch-posting = Natuma marudiano yako kwenye { $channel }.
refusal-shared-already = Picha hai ya mchezo huu imeshatumwa.
refusal-opponent-gone = Mpinzani wako hayumo tena kwenye kumbukumbu zangu. Anza mchezo mpya kwa `/mancala challenge`.
refusal-no-random-start = Kanuni hizi hazina mwanzo wa nasibu. Usiweke `start`, au chagua mchezo mwingine.
refusal-no-level-start = Mwanzo sawa umethibitishwa kwa `mancala` na `kalah` tu, kwa ukubwa wao wa kawaida.
refusal-large-handicap = Katika mchezo huu `handicap` haizidi { $most }, kwa upande wowote.
refusal-needs-server = Hilo linahitaji seva iliyoongeza bot hii. Bado unaweza kucheza hapa, bila viwango.
refusal-bot-missing = Seva hii ina amri zangu lakini haina bot, hivyo siwezi kukumbusha wachezaji, kusasisha ubao mwenyewe, kuendesha mashindano wala kutuma fumbo la kila siku. Mwenye ruhusa ya Manage Server anaweza kuongeza bot: <{ $link }>
refusal-not-moderator = Hilo ni la wasimamizi: linahitaji ruhusa ya Manage Server.
refusal-not-host = Hilo ni la waandaaji na wasimamizi: linahitaji ruhusa ya Manage Events au Manage Server.
refusal-no-such-entrant = Mtu huyo hayumo kwenye shindano hili.
refusal-removed = Mwandaaji amekuondoa kwenye shindano hili.
refusal-not-author = Ni mtunzi au msimamizi tu anayeweza kubadilisha au kuondoa kanuni hizo.
refusal-default-rules = Hizo ndizo kanuni za kawaida za seva hii, hivyo msimamizi tu anaweza kuzibadilisha. Unaweza kuhifadhi zako kwa jina jipya.
rules-bad-row = "{ $typed }" si safu. Andika idadi 1 hadi 20, kila moja kati ya 0 na 12, zisiwe zote sifuri, kama row=1,2,3,4,5,6.
rules-row-and-size = Weka ama row, ama bowls na seeds: safu ya idadi tofauti ina idadi zake.
rules-bad-code = "{ $typed }" si msimbo kamili. Unakili tena.
refusal-bad-name = Jina linahitaji herufi 1 hadi { $most }. Bonyeza Hifadhi kujaribu lingine.
refusal-name-is-rules = Jina hilo tayari linasomeka kama kanuni. Bonyeza Hifadhi kujaribu lingine.
refusal-name-taken = Seva hii tayari ina kanuni zenye jina hilo. Bonyeza Hifadhi kujaribu lingine.
refusal-too-many-house-rules = Seva hii imehifadhi seti { $most } za kanuni, na hicho ndicho kikomo. Ondoa moja kwanza.
refusal-nothing-to-void = Hakuna matokeo ya viwango ya kubatilisha.
refusal-nobody-ranked = Simwoni mtu kama huyo kwenye msimamo.
refusal-unfinished = Nimeanza, kisha nikashindwa kufikia kumbukumbu zangu. Nitamaliza mwenyewe zikirudi.
refusal-study-gone = Ubao huo wa uchambuzi umeisha muda, kwa kukaa wiki bila kutumiwa. Fungua mwingine kwa `/mancala study` au Tathmini.
refusal-still-playing = Hali hiyo ya ubao ni ya mchezo unaoendelea kati yako na mtu mwingine. Ichambue mchezo ukiisha.
refusal-still-puzzling = Hilo lingefichua jibu la fumbo ambalo hujalimaliza. La leo liko kwenye `/mancala puzzle`.
refusal-other-line = Umejaribu njia nyingine tangu hapo. Omba tena kutoka ubao wa uchambuzi.
refusal-exercise-gone = Sina tena zoezi hilo. Fungua lingine kwa `/mancala train`.
refusal-no-clear-mistake = Nikiangalia vizuri, sioni kosa lako la wazi la kujaribu sasa katika mchezo huo.
refusal-no-best-move = Hapo hakuna hatua iliyo bora waziwazi kuliko nyingine, hivyo hakuna cha kutafuta.
refusal-position-shared = Umeshatuma hali hiyo ya ubao hapa.
refusal-share-gone = Hali hiyo ya ubao haipokei majibu tena.
refusal-channel-has-crowd = Tayari kuna umati unaocheza kwenye chaneli hii: { $link }
refusal-no-such-vote = Siwezi kutumia "{ $typed }" kwa `vote`. Weka muda na kipimo chake, kuanzia `15s` hadi `1d`, kama `30s` au `5m`.
refusal-teams-have-no-level = Ukiweka `teams` kompyuta haichezi, hivyo usiweke `level`.
refusal-vote-closed = Kura hizo zimefungwa, hivyo hii haihesabiwi. Ubao utaonyesha zinazofuata baada ya sekunde chache.
refusal-other-team = Uko timu nyingine. Utapiga kura zamu yake ikifika.
refusal-not-starter = Ni aliyeanzisha mchezo huu au msimamizi tu anayeweza kuusitisha.
refusal-crowd-is-playing = Hali hiyo ya ubao ni ya mchezo unaochezwa na umati. Ichambue mchezo ukiisha.
refusal-no-more-puzzles = Umejaribu mafumbo yote ya mazoezi. Kesho kuna fumbo jipya la siku.
refusal-puzzle-shared = Umeshawaonyesha wengine matokeo haya.
refusal-card-shared = Kanuni hizi zimetumwa hapa ndani ya dakika kumi zilizopita.
refusal-no-such-zone = Sijui ukanda wa saa "{ $typed }". Andika jiji kubwa lililo karibu nawe, tofauti kama `UTC+1`, au saa yako ya sasa kwa mfumo wa saa 24.
refusal-which-zone = "{ $typed }" haitoshi kujua ukanda wa saa. Weka mmoja kwenye `zone`: { $choices }.
refusal-cannot-post = Siwezi kutuma mbao hapa mwenyewe. Nahitaji ruhusa za View Channel, Send Messages na Attach Files, na mahali pasipo thread ya faragha.
refusal-no-such-time = Siwezi kusoma "{ $typed }" kama wakati. Andika kama `90m`, `20:00` au "Ijumaa 20:00" (mfumo wa saa 24, si saa za Kiswahili), au bandika timestamp ya Discord.
refusal-time-too-far = Wakati huo uko mbali mno. Kikomo ni siku { $most }.
refusal-which-time = Hakuna kilichotumwa. Tumia amri tena, ukiweka wakati unaokusudia kwenye `starts`.
doubt-wait-or-clock = Huo ni muda wa kusubiri, au ni saa ya siku?
doubt-date = Tarehe hiyo inasomeka kwa njia mbili. Siku ni ipi, na mwezi ni upi?
doubt-zone = Kanda kadhaa za saa zina jina hilo. Unamaanisha upi?
doubt-span = Hizo ni nyakati mbili, nami nahitaji wa kuanza tu. Ni lini?
doubt-half-of-day = Ni kabla ya adhuhuri, au baada?
doubt-hour = Saa ngapi? Andika saa kwa ukamilifu, kwa mfumo wa saa 24.
doubt-night = Ni usiku wa kuamkia siku hiyo, au usiku unaofuata?
doubt-week = Ni wiki hii, au ijayo?
doubt-weekday = Tarehe hiyo inaangukia siku nyingine ya wiki. Unamaanisha ipi?
doubt-clocks-change = Saa hubadilishwa wakati huo, hivyo unarukwa au unakuja mara mbili. Unamaanisha upi?
doubt-past = Wakati huo umepita. Unamaanisha lini?
refusal-long-tournament-name = Jina la shindano lisizidi herufi { $most }.
refusal-too-many-tournaments = Seva hii ina mashindano { $most } yaliyo wazi, na hicho ndicho kikomo. Futa moja kwanza.
refusal-no-tournament = Sioni shindano hapa. Msimamizi anaweza kuliandaa kwa `/mancala-admin tournament`.
refusal-tournament-over = Shindano hilo limeisha.
refusal-tournament-full = Shindano hilo lina wachezaji { $most }, na hicho ndicho kikomo.
refusal-last-round = Raundi ya mwisho imeanza, hivyo umechelewa kujiunga.
refusal-field-closed = Shindano la mfumo huu halipokei wachezaji wapya likishaanza.
refusal-knocked-out = Umetolewa kwenye shindano hili.
refusal-rounds-are-fixed = `rounds` ni ya mashindano ya Swiss. Katika mifumo mingine, raundi hutegemea idadi ya wachezaji.
refusal-arena-options = Arena inahitaji `pace` ya haraka, kama `blitz` au `10+5`, na haina `rounds`, `games` wala `pause`.
refusal-minutes-of-arena = Arena pekee ndiyo yenye `minutes`.
refusal-cannot-mention = Wewe mwenyewe huwezi kutaja jukumu hilo, au ni la kila mtu, hivyo hakuna kilichotumwa.
refusal-bot-cannot-mention = Sikuweza kutaja jukumu hilo, hivyo hakuna kilichotumwa. Ruhusu yeyote alitaje, au niruhusu nitaje majukumu yote hapa.
refusal-too-late-to-leave = Umeshacheza katika mchezo huu, hivyo unaweza kujisalimisha tu. Unaweza kuondoka kabla ya hatua yako ya kwanza katika unaofuata.
refusal-no-such-pace = Siwezi kusoma "{ $typed }" kama muda wa mchezo. Andika `blitz`, `live`, `daily` au `relaxed`; dakika na sekunde kuanzia `1+0` hadi `180+180`; au siku kwa hatua kuanzia `1d` hadi `14d`.
refusal-which-pace = "{ $typed }" haisemi kama ni dakika au siku. Andika muda kamili kwenye `pace`: { $choices }.
refusal-not-entered = Haumo kwenye shindano hili, hivyo hakuna kilichobadilika.
refusal-too-few-to-start = Linahitaji wachezaji wawili ili lianze.
refusal-no-take-backs = Hatua hazirudishwi katika shindano.
refusal-not-beaten = Hilo ni la mchezaji asiyeweza tena kumfikia mwenzake. Ili kujisalimisha, bonyeza Zaidi.
refusal-no-such-season = Seva hii haina msimu huo.

illegal-game-over = Hiyo haichezeki: mchezo umeisha.
illegal-no-such-bowl = Hiyo haichezeki: ubao huu hauna shimo { $bowl }.
illegal-empty-bowl = Hiyo haichezeki: shimo { $bowl } ni tupu.
illegal-must-feed = Hiyo haichezeki: safu nyingine ni tupu, hivyo hatua lazima iifikie.
illegal-must-leave-seed = Hiyo haichezeki: safu nyingine ni tupu, hivyo hatua lazima iache kete humo.
illegal-no-reserve = Hiyo haichezeki: Azigo pekee ndiyo yenye akiba ya kusambaza.
illegal-empty-reserve = Hiyo haichezeki: akiba ni tupu.
illegal-reserve-holds = Hiyo haichezeki: sambaza angalau kete 1, na usizidi { $seeds } zilizo akibani.

rules-blank = Taja kanuni: { $choices }.
rules-unknown = Hakuna kanuni zinazoitwa "{ $typed }"; jaribu { $choices }.
rules-unknown-setting = { $game } haina mpangilio "{ $typed }"; jaribu { $choices }.
rules-no-value = "{ $typed }" inapaswa kuwa mpangilio na thamani yake, kama bowls=8.
rules-not-between = { $setting } inaweza kuwa namba kuanzia { $least } hadi { $most }, si "{ $typed }".
rules-not-even = { $setting } inaweza kuwa namba shufwa kuanzia { $least } hadi { $most }, si "{ $typed }".
rules-not-among = { $setting } inaweza kuwa { $choices }, si "{ $typed }".
rules-twice = { $setting } imewekwa mara mbili, kwa thamani tofauti.

## The commands' descriptions, and their options'. Each is at most 100 characters.

option-rules = Mchezo, jina lililohifadhiwa hapa, au kanuni kama: kalah seeds=6
option-bowls = Mashimo ya kila safu
option-seeds = Kete za kila shimo mwanzoni
option-start = Ubao wa mwanzo: wa kawaida, wa nasibu, au uliothibitishwa kuwa sawa
option-handicap = Kete za ziada kwa ghala la mpinzani; chini ya sifuri, kwa lako
option-pace = Muda, kama blitz, 7+3 au 3d; usipoweka, wiki moja kila hatua
option-zone = Jiji, UTC+1, au saa yako ya sasa (mfumo wa saa 24); usipoweka, ukanda wa saa wa seva
option-whose = Mchezaji yupi; usipoweka, wewe
choice-pace = { $name ->
    [blitz] blitz: { $pace }
    [live] papo hapo: { $pace }
    [daily] kila siku: { $pace }
   *[relaxed] taratibu: { $pace }
}
choice-first = { $first ->
    [me] mimi
    [opponent] mpinzani
   *[random] kwa bahati
}

command-mancala = Cheza mancala
command-on-member = Alika kucheza mancala
command-mancala-play = Anzia hapa: michezo yako, mialiko wazi, rafiki au kompyuta
command-mancala-find = Tafuta mpinzani wa uwezo wako, kutoka seva yoyote
    .rules = Mchezo wowote wa viwango
    .pace = Muda; usipoweka, siku moja kila hatua
command-mancala-challenge = Alika rafiki, au yeyote
    .start = { option-start }
    .handicap = { option-handicap }
    .opponent = Wa kucheza naye; usipoweka, yeyote anaweza kukubali
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .rated = Kama uhesabiwe kwenye msimamo; usipoweka, ndiyo
    .first = Nani aanze; ukitaja mtu, mchezo unakuwa bila viwango
    .games = Cheza mechi ya idadi hii ya michezo, kwa kubadilishana pande
command-mancala-computer = Cheza na kompyuta, kutoka ngazi ya mwanafunzi hadi kamilifu
    .start = { option-start }
    .handicap = { option-handicap }
    .level = Uwezo wake wa kucheza; usipoweka, rahisi
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .first = Nani aanze; usipoweka, wewe
command-mancala-crowd = Chaneli nzima ipigie kura kila hatua
    .rules = { option-rules }
    .level = Uwezo wake wa kucheza; usipoweka, rahisi
    .teams = Timu mbili zipambane, badala ya kucheza na kompyuta
    .vote = Muda wa kila kura, kuanzia 15s hadi 1d; usipoweka, dakika mbili
command-mancala-board = Leta mchezo wako chini ya chaneli hii
command-mancala-puzzle = Tafuta hatua ya ushindi: fumbo jipya kila siku
    .rules = Mancala, Azigo, Oware au Togyzkumalak; usipoweka, mchezo wa seva
command-mancala-train = Jaribu tena ulipokosea katika michezo yako
    .rules = { option-rules }
command-mancala-tournament = Ona mchezo wako ujao wa shindano, na msimamo
command-mancala-leaderboard = Onyesha viwango vya seva hii
command-mancala-profile = Onyesha kiwango, grafu yake na rekodi
    .player = { option-whose }
command-mancala-history = Fungua michezo iliyoisha, uitazame tena na kuitathmini
    .player = { option-whose }
command-mancala-study = Pitia mchezo au hali ya ubao, uone thamani ya kila hatua
    .rules = { option-rules }
    .position = Pa kuanzia, kama: 4,4,4,4,4,4/4,4,0,5,5,5 0/1 south
    .moves = Hatua kwa uandishi wowote, kama: C F A, au FfBe, au 1. 87 87
    .file = Rekodi ya kufungua: .ogn ya Oware, au Togyzkumalak kama ya PlayOK
command-mancala-rules = Soma kanuni za mchezo wowote
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-learn = Jifunze kucheza kwa dakika mbili
    .rules = { option-rules }
command-mancala-house-rules = Tunga kanuni, na uzihifadhi kwa seva hii
    .rules = { option-rules }
command-mancala-settings = Lugha yako, vikumbusho, ubao wa maandishi na data yako
command-mancala-help = Ona bot inachoweza kufanya

command-mancala-admin = Simamia mancala kwenye seva hii
command-mancala-admin-tournament = Andaa shindano kwenye chaneli hii
    .minutes = Dakika ambazo arena itadumu; usipoweka, 45
    .start = { option-start }
    .name = Jina lake
    .rules = { option-rules }
    .pace = Muda, kama 7+3 au 3d; usipoweka, blitz
    .starts = Mfano: baada ya saa 2, 20:00, Ijumaa 20:00; usipoweka, baada ya dakika 15, au siku 1 kwa kasi ndogo
    .rounds = Idadi ya raundi za Swiss; usipoweka, za kutosha wachezaji
    .games = Michezo ya kila jozi; usipoweka, 2, kwa kubadilishana pande
    .weekly = Kama lirudiwe kila wiki
    .zone = { option-zone }
    .format = Usipoweka, Swiss
    .pause = Mapumziko kati ya raundi; usipoweka, hakuna
    .role = Jukumu la kutaja shindano linapotangazwa
command-mancala-admin-leaderboard = Tuma msimamo unaojisasisha kwenye chaneli hii
command-mancala-admin-puzzle = Tuma fumbo kwenye chaneli hii kila siku, au acha kutuma
    .hour = Saa, kwa mfumo wa saa 24; usipoweka, 9 (saa tatu asubuhi)
    .zone = { option-zone }
command-mancala-admin-abort = Sitisha mchezo, bila matokeo
    .player = Orodhesha michezo ya mchezaji huyu tu
command-mancala-admin-void = Batilisha matokeo ya mchezo, au yote ya mchezaji, na usahihishe viwango
    .player = Orodhesha matokeo ya mchezaji huyu tu
command-mancala-admin-unrank = Ondoa mtu kwenye msimamo, bila kufuta matokeo yake
    .player = Nani; usipoweka, chagua kati ya wa juu kwenye msimamo
command-mancala-admin-season = Anza msimu mpya
command-mancala-admin-rules = Ona au weka kanuni za kawaida za mialiko
    .start = { option-start }
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-admin-language = Chagua lugha ya mbao, majedwali na matangazo kwenye seva hii
command-mancala-admin-erase = Futa kila kilichohifadhiwa kwa seva hii

## Bao and Ô ăn quan

game-bao = Bao
    .blurb = mchezo wa Waswahili wa safu nne
game-kujifunza = Bao la Kujifunza
    .blurb = Bao la wanafunzi, kete zote zikiwa ubaoni (bila viwango)
game-o-an-quan = Ô ăn quan
    .blurb = mchezo wa Vietnam: sambaza upande wowote, ule mandarini
setting-young =
    .meaning = { $value ->
        [taken] mandarini huweza kuliwa akiwa na idadi yoyote ya kete
       *[spared] mandarini mwenye kete chini ya tano haliwi
    }
rules-no-settings = { $game } haina mipangilio ya kubadilisha.
# On a button, after the bowl's name and an arrow. Keep them short.
way = { $way ->
    [left] kushoto
    [right] kulia
    [left-end] kichwa kushoto
   *[right-end] kichwa kulia
}
way-stop = lala nyumbani
way-safari = safari
way-menu = Chagua shimo na mwelekeo
# $steps is a chain of bowls, such as "A7 → B5 → a4 (−3)".
way-route = Mzunguko kwa mzunguko: { $steps }.
bao-task = { $task ->
    [add-capture] Namua: ongeza kete kutoka akiba, ule.
    [add-choose] Namua: ongeza kete kutoka akiba, ule. Chagua kichwa cha kuanzia kusambaza kete ulizokula.
    [add] Hakuna cha kula: ongeza kete kutoka akiba, usambaze shimo hilo.
    [capture] Kuna cha kula, hivyo ni lazima kula.
   *[sow] Hakuna cha kula: sambaza shimo upande wowote.
}
house-lost = { $name } hana nyumba tena.
came-home = Hatua imeishia nyumbani.
blocked = Shimo { $bowl } limezuiwa kwa hatua moja.
mandarin-taken = Humo yumo mandarini, mwenye thamani ya 10.
mandarin-young = Mandarini ana kete chini ya tano, hivyo haliwi.
refilled = { $name } analipa 5 kujaza safu tupu.
finish-empty-front = { $name } hana kete katika safu ya mbele.
finish-no-move = { $name } hana hatua ya kucheza.
finish-empty-ends = Ncha zote mbili ni tupu.
finish-cannot-refill = Safu ya { $name } ni tupu, na kete za maghala hazitoshi kuijaza.
description-houses = Nyumba: { $bowls }.
description-ends = Ncha ya kushoto { $left }, ya kulia { $right }. M ni mandarini.
illegal-needs-way = Hiyo haichezeki: katika mchezo huu hatua inahitaji mwelekeo, kama `C>` au `A7<`.
illegal-no-way = Hiyo haichezeki: katika mchezo huu hatua haina mwelekeo huo.
illegal-must-capture = Hiyo haichezeki: kuna cha kula, hivyo ni lazima kula.
illegal-not-allowed = Hiyo haichezeki: si mojawapo ya hatua halali.
record-which-way = Shimo hilo linachezeka pande zote mbili, hivyo ongeza `<` au `>`.
position-bao-shape = Hali ya ubao wa Bao ni safu nne za mashimo manane, akiba, nyumba, shimo lililozuiwa na mwenye zamu. Huishia kama `22/22 H/H - south`.
position-other-board = Hali hiyo ni ya ubao wa mchezo mwingine. Taja `rules` za mchezo huo.
position-unreachable = Hakuna mchezo wa kanuni hizi wenye akiba, nyumba, shimo lililozuiwa na kete hizo.
refusal-no-handicap = Ushindi wa mchezo huu hautegemei idadi ya kete, hivyo hauna `handicap`.
start-bao = Kila mchezaji ana safu ya mbele (A) na ya nyuma (B) za mashimo manane, yanayohesabiwa kuanzia kushoto kwake. Mashimo ya mbele 5, 6 na 7 huanza na kete 6, 2 na 2, na kila akiba na 22.
start-kujifunza = Kila mchezaji ana safu ya mbele (A) na ya nyuma (B) za mashimo manane, yanayohesabiwa kuanzia kushoto kwake. Kila shimo huanza na kete mbili.
start-o-an-quan = Safu mbili za mashimo matano, kete tano kila shimo, huunda duara pamoja na ncha mbili. Kila ncha huanza na mandarini, mwenye thamani ya kete kumi, ambaye hasambazwi.
print-start-ways = Weka katika kila shimo idadi ya kete iliyoandikwa ndani yake.
print-start-ring = M ni mandarini: tumia jiwe kubwa. Weka unachokula kando yako.
# Each of these is a step of the lesson. Its rule is also on the rules page.
ways-sow = Sambaza
    .rule = Chukua kete za shimo lenye mbili au zaidi, uzisambaze upande wowote kuzunguka safu zako mbili, moja kila shimo.
    .task = Safu zako ni mbili za chini. **Sambaza kupita kona, hadi safu ya nyuma.**
ways-relay = Mwendelezo
    .rule = Kete ya mwisho ikiangukia nyingine, zichukue zote uendelee kusambaza, hadi ya mwisho iangukie shimo tupu.
    .task = **Tafuta hatua yenye mwendelezo.**
ways-capture = Kula
    .rule = Ukianza kwa kusambaza kete zisizozidi 15, na ya mwisho ikaangukia shimo la mbele lenye kete na kuna kete mkabala, zile hizo. Ni lazima kula ukiweza, na mizunguko inayofuata inaweza kula pia. Hatua nyingine yoyote ni **takasa**: haili kamwe, na huanzia safu ya mbele ikiwezekana.
    .task = **Kula kete hizo tano.**
ways-kimbi = Vichwa
    .rule = Sambaza kete ulizokula katika safu yako ya mbele kuanzia kichwa: cha kushoto ukila kwenye shimo 1 au 2, cha kulia kwenye 7 au 8, na kwingineko kile kinachodumisha mwelekeo wako.
    .task = **Kula ili kete ziingie kupitia kichwa cha kulia.**
ways-win = Shinda
    .rule = Unashindwa safu yako ya mbele ikiwa tupu, au ukikosa hatua. Kichwa kikibaki peke yake katika safu ya mbele husambazwa kuelekea ndani.
    .task = **Maliza kete za safu ya mbele ya mpinzani kwa hatua moja.**
ways-namua = Namua
    .rule = Katika mchezo kamili, hadi akiba iishe, unaanza kila hatua kwa kuongeza kete ya akiba katika shimo la mbele lenye kete. Ukiweza, chagua lenye kete mkabala, uzile; kwa mashimo 3 hadi 6, chagua kichwa pia.
    .task = **Kula, usambaze kuanzia kichwa cha kulia.**
ways-takasa = Takasa
    .rule = Kama hakuna lenye kete mkabala, ongeza kete usambaze shimo hilo. Ukiwa huna nyumba, chagua shimo lenye mbili au zaidi ukiweza.
    .task = **Sambaza kuelekea kulia.**
ways-house = Nyumba
    .rule = Shimo la mraba ni **nyumba** yako hadi liachwe tupu, au hadi kete ziliwe katika mtaji, akiba zikiisha. Kabla ya hapo, ikiwa na sita au zaidi, husimamisha takasa, na hatua ya kula inaweza kulala humo au kuendelea (safari). Huanzisha takasa ikiwa peke yake tu, na hapo husambaza mbili tu.
    .task = **Kula, ubaki na nyumba yako.**
ways-takasia = Takasia
    .rule = Katika mtaji, takasa inayotishia shimo moja tu, bila kumpa mpinzani cha kula, **hulizuia** kwa hatua moja: kete zake hazichukuliwi, na mzunguko unaoishia humo husimama. Nyumba haizuiwi, wala shimo pekee la safu ya mbele lenye kete, au pekee lenye mbili au zaidi.
    .task = **Zuia a4.**
ways-ring = Sambaza
    .rule = Sambaza shimo lako moja upande wowote kuzunguka duara. Panapofuata pakiwa shimo lenye kete, endelea kwa kuzisambaza. Pakiwa ncha yenye chochote, simama.
    .task = Safu yako ni ya chini. **Tafuta hatua yenye mwendelezo.**
ways-beyond = Kula
    .rule = Panapofuata pakiwa patupu, kula chochote kilicho mbele yake. Endelea maadamu panafuata patupu kisha penye kitu.
    .task = **Kula kete nne.**
ways-mandarin = Mandarini
    .rule = Ncha huliwa pamoja na mandarini wake, mwenye thamani ya kumi.
    .task = **Kula mandarini.**
ways-ends = Mwisho
    .rule = Safu yako ikiwa tupu, lipa tano uweke kete moja kila shimo, kwa mkopo ikibidi. Mchezo huisha ncha zote mbili zikiwa tupu, au maghala mawili kwa pamoja yakishindwa kulipa. Kisha kila safu huenda kwa mwenyewe, na ghala lenye kete zaidi hushinda.
    .task = **Maliza mchezo, ushinde.**
bao-notation = `A7<*` ni takasa ya shimo la mbele la 7, kuelekea kushoto kwa mwenyewe. Tathmini huhesabu tofauti ya kete walizo nazo wachezaji, na ushindi kama 64.
origin-bao = Bao ni mchezo wa pwani ya Waswahili na Zanzibar. Tunatofautiana na jadi kwa mambo mawili: hatua inayozidi mizunguko 500 si halali, na hali ya ubao ikijirudia ni sare. Awamu yenye akiba ni **namua**, inayofuata ni **mtaji**, shimo la mwisho ni **kichwa**, na kuendelea kutoka nyumba ni **safari** (+).
origin-kujifunza = Hivi ndivyo watu wanavyojifunza Bao. Kikomo cha mizunguko 500 na sare ya kujirudia ni vyetu. Anayeanza anaweza kulazimisha ushindi, hivyo ni bila viwango.
origin-o-an-quan = Ô ăn quan ni mchezo wa Vietnam. Tunacheza raundi moja, hatuuzi mashamba, na tunamaliza hali ya ubao ikijirudia. Katika `C>` mshale unaelekea E.
