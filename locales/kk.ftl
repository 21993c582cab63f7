### Kazakh, in Cyrillic. Model-made, and unchecked by native speakers.
###
### Togyzkumalak's words serve for every game, and the reader is the informal "сен".
###
### bowl = отау; large bowl = қазан
### seed = құмалақ
### sow = тарату; move = жүріс
### capture = ұтып алу
### tuzdik = тұздық; atsyrau = атсырау
### Togyzkumalak = Тоғызқұмалақ; Bestemshe = Бестемше
### tournament = жарыс; round = айналым; Swiss = швейцарлық жүйе
### puzzle = жұмбақ; review = талдау; study = зерттеу; resign = берілу
### relay = жалғай тарату; sweep = жинап алу (own choice)
### row = қатар; reserve = қор (own choice)
### draw = тең ойын; rated = рейтингтік; house rules = жеке ереже (own choice)
### bye = қарсылассыз қалу; Buchholz = Бухгольц (own choice)
### the pool = алаң; arena = арена (own choice)
###
### Sources, for words only:
### - github.com/lichess-org/lila, translation/dest/swiss/kk-KZ.xml and
###   translation/dest/site/kk-KZ.xml: the words for tournaments, puzzles and analysis.
### - The Kazakh rules screen of a public Togyzkumalak app written in Lua, whose repository and
###   path are not known: отау, қазан, құмалақ, тарату, ұтып алу, тұздық, атсырау.
### The names of the games other than Togyzkumalak and Bestemshe are own choices.

## The language

language-name = Қазақша
decimal-mark = ,
language-menu = Тіл
language-automatic = Discord тілі бойынша
language-caveat = Аудармаларды жасанды интеллект жасаған, тіл иелері оларды тексермеген.
language-server = Мұнда бәріне көрінетін мәтіннің тілі: **{ $language }**. Жеке жауаптар әркімнің өз тілінде келеді.
language-hint = Бұл серверде бәріне көрінетін мәтін ағылшынша. Тілін `/mancala-admin language` арқылы таңдай аласың.

## Names and lists

former-player = Бұрынғы ойыншы
namesake = { $name } ({ $username })
unnamed-player = Ойыншы
computer = Компьютер ({ $level })
computer-strongest = Компьютер (ең мықты)
computer-short = Компьютер
level = { $level ->
    [beginner] үйренуші
    [easy] оңай
    [medium] орташа
    [hard] қиын
   *[perfect] мінсіз
}
list-and = { $items } және { $last }
list-or = { $items } немесе { $last }
moves = { $moves } жүріс
more-players = тағы { $players } ойыншы
date = { $day }.{ $month }.{ $year }
cancel = Бас тарту
go-back = Артқа
pick-a-game = Ойын таңда

## The terms of a game

rated = Рейтингтік
deal = { $deal ->
    [random] Кездейсоқ бастау
    [level] Тең бастау: ең жақсы ойында тең түсетіні дәлелденген
   *[standard] Әдеттегі бастау
}
deal-not-level = Кездейсоқ бастау: басымдық берілсе, тең бастау болмайды
deal-levelled = Теңестіру үшін берілді ({ $name }): { $seeds }
handicap = Басымдық ({ $name }): { $seeds }
handicap-none = Басымдықсыз
handicap-offer = **{ $name }** қатарынан үш рет жеңді. Қарымта ойынды теңестірейік пе?
handicap-yes = Иә, теңестіру
whoever-accepts = қабылдаған адам
pace-live = бір жүріске 2 минут
pace-whole = { $seconds ->
    [0] әркімге { $minutes } мин
   *[other] әркімге { $minutes } мин, әр жүріске тағы { $seconds } с
}
pace-days = { $days ->
    [1] бір жүріске бір күн
    [7] бір жүріске бір апта
   *[other] бір жүріске { $days } күн
}
unrated = { $reason ->
    [asked] Рейтингсіз, қалау бойынша
    [no-server] Рейтингсіз: рейтинг үшін бот қосылған сервер керек
    [house-rules] Рейтингсіз: жеке ереже
    [lopsided] Рейтингсіз: бір жақ басынан-ақ әлдеқайда басым
    [first-named] Рейтингсіз: бастаушы алдын ала таңдалған
    [played-enough] Рейтингсіз: бір жұптың күніне алғашқы бес рейтингтік ойыны ғана есептеледі
    [too-short] Рейтингсіз: алаңдағы ойын әркім екі жүріс жасағаннан кейін ғана есептеледі
    [handicap] Рейтингсіз: бір жақта басымдық бар
    [crowd] Рейтингсіз
   *[set-up] Рейтингсіз: зерттеу тақтасынан басталған
}

## The lobby

lobby-title = Манкала ойна
lobby-games = **{ $games } ойында** кезек сенде.
lobby-challenges = **{ $challenges } шақыруды** қабылдай аласың.
lobby-tournament = Жарыс ашық: **{ $name }**.
lobby-newcomer = Алғаш ойнап тұрсың ба? **Қалай ойнайды** сабағы екі-ақ минут алады.
lobby-choices = Жаңа ойын: **{ $game }**, { $pace }.
lobby-remembers = Таңдауларыңды есте сақтаймын.
lobby-terms = Ойын мен қарқын
lobby-done = Дайын
lobby-offers = Бір ұсыныс жауабыңды күтіп тұр.
lobby-ended = Сен жоқта: { $result }
lobby-waiting = Сені күтіп тұр
lobby-puzzle = Күн жұмбағы
lobby-friend = Досты шақыру
watch = Көру
watch-title = Жүріп жатқан ойындар: { $games }
watch-moves = жасалған жүріс: { $moves }
watch-latest = Бұлар — ең соңғы ойналғандары.
watch-none = `/mancala crowd` бәрі ойнай алатын ойын бастайды.
lobby-joined = **{ $south }** және **{ $north }** арасындағы ойын басталды.
open-challenge = Қабылдау: { $name }, { $game }
not-rated = Рейтингсіз
play-computer = Компьютермен ойнау
bring-here = Осында әкелу

## Finding an opponent in any server

pool = Алаң
pool-find = Қарсылас табу
pool-question =
    ### Кез келген сервердегі адаммен ойнайсың ба?
    Сені күші шамалас адаммен жұптап, екеуіңе де жеке хатпен тақта жіберемін. Чат жоқ.
pool-shows-name = Ол Discord желісінде көрсетілетін есіміңді (**{ $name }**) не, қаласаң, бүркеншік есімді көреді. Алаңдағы басқалар да рейтинг кестесінен сол есімді көреді.
pool-shows-alias = Discord желісінде көрсетілетін есімің жоқ, сондықтан ол да, алаңдағы басқалар да пайдаланушы атыңды емес, бүркеншік есімді көреді.
pool-shows-only-aliases = Алаңда бәрі бүркеншік есіммен ойнайды, сен де солай көрінесің.
pool-hides = Серверлеріңді, лақап аттарыңды не саған апаратын сілтемені ешкім көрмейді.
pool-yes = Иә
pool-yes-anonymously = Иә, бүркеншік есіммен
pool-hello = `/mancala find` ойындарыңның тақталары осында келеді.
pool-searching = Қарсылас іздеп жатырмын: **{ $game }**, { $pace }. Әзірге ешкім жоқ, тапқанда жеке хат жіберемін.
pool-lapses = Неғұрлым ұзақ күтсең, соғұрлым кеңірек іздеймін. Іздеу { $when } бітеді
pool-delayed = Бірнеше ойынды аяқтамай тастадың, сондықтан бұл іздеу { $when } басталады.
pool-asking = Қарсылас таптым, екеуің де осында екеніңді тексеріп жатырмын.
pool-seen-as = Басқаларға көрінетін есімің: **{ $name }**.
pool-you = **{ $name }** (сен)
pool-others = Басқалар күтіп отырған ойындар
pool-waiting = Күтіп отырғандар: { $people }
pool-stop = Іздеуді тоқтату
pool-stopped = Қазір қарсылас іздеп жүрген жоқсың. Басталған ойындар жалғасады.
pool-use-alias = Бүркеншік есім қолдану
pool-use-name = Өз есімімді қолдану
pool-unmask-question = Өз есіміңді (**{ $name }**) көрсетейін бе? Оны алаңда сенімен ойнағандардың бәрі көреді, өткен ойындарда да.
pool-offer-lapsed = Оның ұсынысының мерзімі бітіп кеткен.
pool-found = Қарсыласың: **{ $opponent }**. Тақтаң жеке хатпен келеді.
game-begun = Ойының басталды. Қарсылас: **{ $opponent }**.
pool-are-you-there = Саған **{ $game }** ойынына қарсылас таптым. Әлі осындасың ба? Жауап беру уақыты { $when } бітеді.
i-am-here = Осындамын
pool-lapsed = **{ $game }** ойынына ешкім келмеді, сондықтан іздеуді тоқтаттым.
pool-missed = Жауап бермедің, сондықтан **{ $game }** ойынына қарсылас іздеуді тоқтаттым.
pool-busy = Басқа жылдам ойын бастадың, сондықтан **{ $game }** ойынына қарсылас іздеуді тоқтаттым.
pool-again = Қайта іздеу
pool-table = Алаң кестесі
pool-profile = Алаңдағы профилім
pool-avoid = Бізді енді жұптамау
pool-avoid-question = **{ $opponent }** екеуіңді енді ешқашан жұптамайын ба? Оған хабарланбайды. Басталған ойын жалғасады.
pool-avoid-yes = Иә, енді ешқашан
pool-avoided = Екеуіңді енді ешқашан жұптамаймын.
pool-report = Шағымдану
pool-reported = Екеуіңді енді ешқашан жұптамаймын, оның есімін сенен жасырдым. Оған бұл туралы айтылмайды.
pool-report-how = **{ $opponent }** үстінен шағымдану үшін мына кодты көрсет: `{ $reference }`
pool-rematch-offered = Қайта ойнауды ұсындым. Қабылданса, тақтаң жеке хатпен келеді.
pool-rematch-offer = **{ $opponent }** қайта ойнауды ұсынады. Ұсыныс мерзімі { $when } бітеді.
contact = Бот иесімен байланысу үшін: { $contact }
contact-none = Бот иесі байланыс дерегін қалдырмаған. Хабарламаның өз мәзірі арқылы Discord әкімшілігіне шағымдан.

## Challenges

challenge-named = { $opponent }, **{ $name }** сені **{ $game }** ойынына шақырады.
challenge-open = **{ $name }** қарсылас іздеп жүр: **{ $game }**. Кез келген адам қабылдай алады.
first-move = { $first ->
    [me] **{ $name }** бірінші жүреді
   *[opponent] **{ $name }** екінші жүреді
}
challenge-lapses = Мерзімі { $when } бітеді
challenge-rating = Рейтинг { $rating }
challenge-equal = **{ $name }** дәл осындай шартпен ашық шақыру жариялаған.
challenge-anyway = Сонда да жариялау

## Matches

match-of = { $games } ойыннан тұратын матч
match-rated = Бәрі бүгін ойналса, тек { $games } ойыны рейтингке есептеледі
match-game = Ойын { $game }/{ $games }
match-score = Есеп: { $south } { $ours }–{ $theirs } { $north }
match-won = Матчта **{ $name }** жеңді.
match-drawn = Матч тең аяқталды.
match-stopped = Матч осымен аяқталды.
match-next = Келесі ойын
match-leave = Матчтан шығу
match-leave-question = Матчтан шығасың ба? Бұл ойын нәтижесіз қалады, басқа ойын болмайды.
match-leave-yes = Иә, шығамын
match-left = Сен матчтан шықтың.
result-left = Бір ойыншы осы ойынға дейін матчтан шығып кетті, сондықтан нәтиже жоқ.
result-left-by = { $name } осы ойынға дейін матчтан шығып кетті, сондықтан нәтиже жоқ.
challenge-declined = **{ $name }** жіберген шақыруды **{ $opponent }** қабылдамады.
challenge-lapsed = **{ $name }** жіберген шақыру жауапсыз қалып, мерзімі бітті. Жаңасы үшін: `/mancala challenge`.
challenge-withdrawn = **{ $name }** шақыруын кері алды.
challenge-gone = Бұл шақыру жабылды. Жаңасы үшін: `/mancala challenge`.
challenge-taken = Бұл шақыру сен баспай тұрып қабылданған, сондықтан ештеңе өзгермеді. Ойыншылар: **{ $south }** және **{ $north }**.
terms-changed = Сен көргеннен бері шарттар өзгерді, сондықтан ойын басталмады. Жаңа шарттарды қарап шық, ұнаса, қайта қабылда.
change-game = Ойынды өзгерту
change-pace = Қарқынды өзгерту
change-deal = Бастауды өзгерту
challenge-terms = Сенің шақыруың: **{ $game }**, { $pace }.
accept = Қабылдау
decline = Қабылдамау
withdraw = Кері алу
edit = Өзгерту
how-to-play = Қалай ойнайды

## A turn

sowing-bowl = { $bowl } отауынан
sowing-reserve = қордан { $seeds } құмалақ
sowing-relay = { $bowl } отауынан бастап { $laps } рет жалғай
turn-of-one = { $outcome ->
    [again] { $name } { $last } таратты, енді тағы жүреді.
    [earned] { $name } { $last } таратып, қосымша жүріс алды.
    [captured] { $name } { $last } таратып, { $seeds } құмалақ ұтып алды.
   *[plain] { $name } { $last } таратты.
}
turn-of-two = { $outcome ->
    [again] { $name } { $first } таратты, тағы жүріп, { $last } таратты, енді тағы жүреді.
    [earned] { $name } { $first } таратты, тағы жүріп, { $last } таратты да, қосымша жүріс алды.
    [captured] { $name } { $first } таратты, тағы жүріп, { $last } таратты да, { $seeds } құмалақ ұтып алды.
   *[plain] { $name } { $first } таратты, тағы жүріп, { $last } таратты.
}
turn-of-three = { $outcome ->
    [again] { $name } қатарынан үш рет жүріп, { $first }, { $second }, соңында { $last } таратты, енді тағы жүреді.
    [earned] { $name } қатарынан үш рет жүріп, { $first }, { $second }, соңында { $last } таратты да, қосымша жүріс алды.
    [captured] { $name } қатарынан үш рет жүріп, { $first }, { $second }, соңында { $last } таратты да, { $seeds } құмалақ ұтып алды.
   *[plain] { $name } қатарынан үш рет жүріп, { $first }, { $second }, соңында { $last } таратты.
}
turn-of-many = { $outcome ->
    [again] { $name } қатарынан бірнеше рет жүріп ({ $moves }), соңында { $last } таратты, енді тағы жүреді.
    [earned] { $name } қатарынан бірнеше рет жүріп ({ $moves }), соңында { $last } таратты да, қосымша жүріс алды.
    [captured] { $name } қатарынан бірнеше рет жүріп ({ $moves }), соңында { $last } таратты да, { $seeds } құмалақ ұтып алды.
   *[plain] { $name } қатарынан бірнеше рет жүріп ({ $moves }), соңында { $last } таратты.
}
turn-before-pass =
    { $seeds ->
     [0] { $name } жүрді ({ $moves }), ал { $other } кезегін өткізді.
    *[other] { $name } жүріп ({ $moves }), { $seeds } құмалақ ұтып алды, ал { $other } кезегін өткізді.
    }
more-moves = тағы { $moves } жүріс
captured-alone = Қарсы отау бос еді, сондықтан соңғы құмалақ қана алынды.
last-seed-stays = Қарсы отау бос еді, сондықтан соңғы құмалақ орнында қалады.
spared = Ол { $seeds } құмалақ ұтып алынса, қатар бос қалар еді, сондықтан ештеңе алынбайды.
passes = { $name } кезегін өткізеді: тарататын құмалағы жоқ.
cut-short = Жалғай тарату 500 реттен кейін тоқтайды, құмалақтар түскен жерінде қалады.
fours-taken = Таратқанда төрттіктер құралып, { $name } { $seeds } құмалақ алды.
tuzdik-made = { $name } қарсы қатардағы { $bowl } отауынан тұздық алды.
tuzdik-refused = { $why ->
    [has-one] Үш құмалақ орнында қалады: бір ойыншыда бір ғана тұздық болады.
    [last-bowl] Үш құмалақ орнында қалады: қатардың соңғы отауынан тұздық алынбайды.
   *[same-number] Үш құмалақ орнында қалады: нөмірі бірдей отаулардан тұздық алынбайды.
}
tolled = { $name } тұздығы арқылы { $seeds } құмалақ алды.
must-leave-seed = { $name } жағындағы қатар бос, сондықтан бұл жүріс онда құмалақ қалдыруы керек.
must-feed = { $name } жағындағы қатар бос, сондықтан бұл жүріс оған жетуі керек.

## The end of a game

finish-empty-row = { $name } жағындағы қатар бос.
finish-majority = { $name } құмалақтың жартысынан көбін жинады.
finish-cannot-feed = { $name } бос қатарда құмалақ қалдыратын жүріс жасай алмайды.
finish-repetition = Бір позиция тағы қайталанды, сондықтан ойын аяқталады.
finish-no-seeds = { $name } құмалақсыз қалды.
finish-atsyrau = { $name } атсырауға ұшырады: тарататын құмалағы жоқ, ойын аяқталады.
finish-empty-board = Екі қатар да бос.
finish-last-four = Төрт не одан аз құмалақ қалды, сондықтан ойын аяқталады.
finish-move-limit = Жүріс саны шегіне жетті, енді құмалақ саналады.
one-sweeps = { $name } қалған { $seeds } құмалақты жинап алады.
both-sweep = { $name } { $seeds } құмалақ, ал { $other } { $others } құмалақ жинап алады.
result-won = { $winner } { $most }–{ $fewest } есебімен жеңді.
result-drawn = Тең ойын, { $seeds }–{ $seeds }.
result-resigned = { $loser } берілді, { $winner } жеңді.
result-timed-out = { $loser } уақытын тауысты, { $winner } жеңді.
result-no-show = { $name } бірде-бір жүріс жасамай уақытын тауысты, сондықтан нәтиже жоқ.
result-forfeit = { $name } бірде-бір жүріс жасамады, сондықтан жарыстың бұл ойынында жеңілді деп есептеледі. Рейтинг өзгермейді.
result-both-forfeit = Екі ойыншы да келмеді, екеуі де жеңілді деп есептеледі. Рейтинг өзгермейді.
called = { $name } бұл ойында жеңілді деп есептеледі.
attend = { $name }, келгеніңді білдіру үшін **Осындамын** батырмасын бас.
result-agreed = Келісім бойынша тең ойын.
result-aborted = Модератор бұл ойынды нәтижесіз тоқтатты.
result-unshown = Бұл кезекті ойыншысына көрсете алмадым, сондықтан ойын нәтижесіз тоқтады.
result-voided = Модератор бұл нәтиженің күшін жойды, ойын ешкімге есептелмейді.

## The board

to-move = { $row ->
    [known] **{ $name } жүреді**.
    [top] **{ $name } жүреді**: жоғарғы қатар, солға қарай таратады.
    [top-clockwise] **{ $name } жүреді**: жоғарғы қатар, оңға қарай таратады.
    [bottom-clockwise] **{ $name } жүреді**: төменгі қатар, солға қарай таратады.
   *[bottom] **{ $name } жүреді**: төменгі қатар, оңға қарай таратады.
}
moves-left = { moves } қалды.
thinking = Компьютер ойланып жатыр…
out-of-reach = { $name } құмалақтың жартысынан көбін алды, енді қуып жету мүмкін емес.
time-runs-out = Уақыт { $when } бітеді
no-reminders = Мұнда жаза алмаймын, сондықтан еске салмаймын
news-offered = { $proposal ->
    [draw] 🤝 { $name } тең ойын ұсынады.
   *[take-back] ↩️ { $name } соңғы жүрісін қайтаруға рұқсат сұрайды.
}
news-declined = { $proposal ->
    [draw] { $name } тең ойынға келіспеді.
   *[take-back] { $name } жүрісті қайтаруға келіспеді.
}
news-turned-unrated = ⚠️ Шақыруда рейтингтік делінсе де, бұл ойын **рейтингсіз**: екеуің бүгін бес рейтингтік ойын бастап қойдыңдар.
news-took-back = ↩️ { $name } жүрісін қайтарды.
news-asks-to-undo = ↩️ { $name } соңғы жүрісін және одан кейінгілерін қайтаруды сұрайды: { moves }.
news-undid = ↩️ { $name } соңғы жүрісін және одан кейінгілерін қайтарды: { moves }.
description = Жоғарыда { $top_name }: { $top }. Төменде { $bottom_name }: { $bottom }.
description-with-store = { $row }, қазанда { $seeds }
description-tuzdik = { $bowl } 0 (тұздық)
description-reserves = Қазандар қор қызметін атқарады.
accept-offer = { $proposal ->
    [draw] Тең ойынға келісу
   *[take-back] Қайтаруға келісу
}
hint = Кеңес
sign-goes-again = тағы жүреді
sign-captures = ұтып алады
more = Тағы
rules = Ереже
rematch = Қайта ойнау
replay = Қайта көру
review = Талдау
reserve = Қор
reserve-form = Қордан тарату
reserve-form-field = Неше құмалақ? Қорда { $seeds } бар
old-board = Бұл ескі тақтаның батырмасы еді, сондықтан ештеңе өзгермеді. Хабарлама енді жаңартылды.
offer-gone = Ол ұсыныс енді күшінде емес, сондықтан ештеңе өзгермеді. Ойынның жайы тақтада көрініп тұр.
go-to-board = Тақтаға өту

## Words in a picture

label-to-move = жүреді
label-won = жеңді
label-drew = тең түсті
label-folded = екі қатар, қақ бөлінген
label-on-to = әрі қарай { $bowl }
label-moves-left = { $moves ->
    [1] соңғы жүріс
   *[other] { $moves } жүріс қалды
}
label-move = Жүріс { $number }/{ $moves }: { $played }
label-captures-nothing = ештеңе ұтпайды
label-ending = { $reason ->
    [resigned] қарсылас берілді
    [timed-out] уақыт бойынша
    [agreed] келісім бойынша
    [no-show] ойналмады
   *[aborted] тоқтатылды
}
label-voided = күші жойылды
label-arrows = Көрсеткілер тарату бағытын білдіреді
label-store = қазан
label-reserve = қор
bottom-player = Төменгі ойыншы
togyz-names = Бұл ойында әркім отауларын өзінің сол жағынан бастап нөмірлейді, ал үлкен ұя **қазан** деп аталады.
label-kazan = қазан
label-wins = { $name } жеңді
label-draw = Тең ойын
label-tally = жалпы есеп
label-seeds-left = тақтада { $seeds } құмалақ қалды
top-player = Жоғарғы ойыншы

## Behind More

more-menu = Не істегің келеді?
offer-draw = Тең ойын ұсыну
take-back = Жүрісті қайтару
resign = Берілу
concede = Жеңілісті мойындау
resign-question = Осы ойында берілесің бе?
resign-question-rated = Осы ойында берілесің бе? Рейтингте жеңіліс болып есептеледі.
resign-yes = Иә, берілемін

play-on = Ойын жалғасады.
resigned = Сен берілдің.
taken-back = Жүрісің қайтарылды.
offered = Ұсынысың тақтада тұр.

## Finding a board

which-game = Қай ойынды осында әкелейін?
latest-game = Соңғы ойының аяқталды:
other-games = Басқа арналарда да ойындарың бар. Осында әкелу үшін бірін таңда.
more-games = Басқа ойындар
more-presets = Басқа ойындар
open-game-yours = Кезек сенде: { $opponent }
open-game-theirs = Күтудесің: { $opponent }
open-game-offer = Жауап күтуде: { $opponent }
open-game-score = { $own }–{ $other }, { moves } жасалды
open-game-elsewhere = басқа арнадан

## Notices

accepted = { $you }, **{ $opponent }** шақыруыңды қабылдады.
accepted-your-move = { $you }, **{ $opponent }** шақыруыңды қабылдады, кезек сенде.
reminder = { $you }, **{ $opponent }** сенің жүрісіңді күтіп отыр. Уақыт { $when } бітеді.
your-turn = { $you }, кезек сенде. Қарсылас: **{ $opponent }**.
reminder-list = { $you }, { $games } ойында кезек сенде:
reminder-line = қарсылас: **{ $opponent }**. Уақыт { $when } бітеді.
reminder-rest = Кез келгенін осында `/mancala board` әкеледі.
game-over = { $you }, ойының аяқталды.
thread-news = **{ $south }** және **{ $north }** арасындағы ойында жаңалық бар.

## Hints, reviews and replays

hint-bowl = **{ $bowl }** отауынан жүріп көр.
hint-reserve = **Қордан { $seeds } құмалақ** таратып көр.
hint-only-move = Бұдан басқа жүрісің жоқ.
hint-wins = Бұл жүріс жеңіс әкеледі.
hint-captures = Бұл жүріспен { $seeds } құмалақ ұтасың.
hint-tuzdik = Бұл жүріспен тұздық аласың.
hint-goes-again = Соңғы құмалақ қазаныңа түседі де, тағы жүресің.
hint-guards = Басқаша жүрсең, қарсылас { $seeds } құмалақ ұтып алуы мүмкін, ал бұл жүріс қауіпсіздеу.
hint-quiet = Бұл жүріс әзірге ештеңе ұтпайды.
hint-sure-win = Мінсіз ойында { $seeds } құмалақ айырмамен жеңесің (дәлелденген).
hint-sure-draw = Мінсіз ойында тең түсесің, бұдан жақсы жүріс жоқ (дәлелденген).
hint-sure-loss = Мінсіз ойында { $seeds } құмалақ айырмамен жеңілесің, бұдан жақсы жүріс жоқ (дәлелденген).
hint-level = Әзірге ештеңе ұтпайсың, бірақ { moves } ілгері есептесек, есеп шамалас болады.
hint-ahead = Әзірге ештеңе ұтпайсың, бірақ { moves } ілгері есептесек, шамамен { $seeds } құмалаққа озасың.
hint-behind = Әзірге ештеңе ұтпайсың, ал { moves } ілгері есептесек, шамамен { $seeds } құмалаққа қалып қоясың, бірақ бұдан жақсы жүріс жоқ.
turning-point = { $basis ->
    [proven] Жеңіліске №{ $number } жүріс әкелді: { $name } { $played } жүрісін таңдады.
   *[estimate] Жеңіліске №{ $number } жүріс әкелген сияқты: { $name } { $played } жүрісін таңдады.
}
review-better = **{ $better }** жақсырақ еді.
no-turning-point = { $basis ->
    [proven] Жеңіліске әкелген жалғыз жүріс жоқ.
   *[estimate] Жеңіліске әкелген жалғыз жүріс жоқ сияқты.
}
mistake-proven = №{ $number } жүріс: **{ $played }** { $seeds } құмалақтан айырды; **{ $better }** жақсырақ еді (дәлелденген).
mistake-estimated = №{ $number } жүріс: **{ $played }** шамамен { $seeds } құмалақтан айырды; **{ $better }** жақсырақ еді (болжам).
mistake-swing =
    { $basis ->
     [proven] №{ $number } жүріс: **{ $played }** соңғы айырманы +{ $ahead } мәнінен −{ $behind } мәніне түсірді; **{ $better }** жақсырақ еді (дәлелденген).
    *[estimate] №{ $number } жүріс: **{ $played }** соңғы айырманы шамамен +{ $ahead } мәнінен −{ $behind } мәніне түсірді; **{ $better }** жақсырақ еді (болжам).
    }
lost-a-win = { $basis ->
    [proven] Осыдан жеңіс жеңіліске айналды.
   *[estimate] Осыдан жеңіс жеңіліске айналған сияқты.
}
drew-a-win = { $basis ->
    [proven] Осыдан жеңіс тең ойынға айналды.
   *[estimate] Осыдан басымдық қолдан кеткен сияқты.
}
lost-a-draw = { $basis ->
    [proven] Осыдан тең ойын жеңіліске айналды.
   *[estimate] Осыдан тең ойын жеңіліске айналған сияқты.
}
review-key = { $positions } позицияның ішінде { $proven } позиция дәлелденген.
chart-ahead = Алда: { $name }
chart-all-proven = бәрі дәлелденген
chart-estimates = болжамдар
chart-dashed = үзік сызық: болжам
chart-description = Мінсіз ойында { $name } жететін айырманың ойын барысындағы графигі: { $margins }
last-turn = Соңғы кезек
move-every-board = Барлық тақтаны қимылдату
last-turn-description = Соңғы кезектің анимациясы. { $turn } Нәтижесі мынадай. { $board }
share = Арнада бөлісу
replay-length = { moves }.
replay-description = Ойынның анимациясы. { $result } Жүрістер: { $played }

## The study board

study = Зерттеу
study-in-game = Жүріс { $number }/{ $total }
study-in-trial = №{ $number } жүріс, ойыннан №{ $fork } жүрісте тармақталған нұсқада
study-lost-here = { $basis ->
    [proven] 🚩 Жеңіліске осы жүріс әкелді.
   *[estimate] 🚩 Жеңіліске осы жүріс әкелген сияқты.
}
cause-misses-long-turn = **{ $better }** қатарынан { moves } жасап, { $seeds } құмалақ жинауға жол ашады.
study-next = Келесі: { $played }
study-values = Әр жүрістен кейін { $name } жететін соңғы айырма, құмалақпен:
study-proven = Дәлелденген: { $values }
study-estimated = Болжам: { $values }
study-no-mistake = Бұл ойыннан қате таппадым.
cause-ends = **{ $played }** ойынды аяқтайды, қалған құмалақ жиналады.
cause-allows-tuzdik = **{ $played }** жүрісінен кейін { $opponent } **{ $reply }** жүрісімен тұздық ала алады.
cause-misses-tuzdik = **{ $better }** тұздық әкеледі.
cause-allows-capture = **{ $played }** жүрісінен кейін { $opponent } **{ $reply }** жүрісінен бастап, { $seeds } құмалақ ұтып ала алады.
cause-misses-capture = **{ $better }** осы кезекте { $seeds } құмалақ ұтып алуға жол ашады.
cause-misses-extra-turn = **{ $better }** бір құмалақ әкеледі әрі кезекті сақтайды.
cause-falls-behind = Ең дұрыс ойында { $moves }-жүріске қарай есеп айырмасы **{ $better }** жүрісіне қарағанда { $seeds } құмалаққа нашар болар еді.
cause-worse-rows = Бірден көп нәрсе жоғалмайды, бірақ соңында { $opponent } қатарлардағы құмалақтан көбірек алады.
to-start = Басына
back = Артқа
forward = Алға
to-end = Соңына
next-mistake = Келесі қате
better-line = Жақсырақ нұсқа
back-to-game = Ойынға оралу
show-bowls = Отауларды көрсету
play-from-here = Осы жерден ойнау
play-from-here-question = Сол позициядан рейтингсіз жалғастырып ойна. Орның: **{ $side }**.
paste-record = Жазбаны қою
paste-record-field = Жүрістер немесе толық жазба

## The coach

train = Жаттығу
try-it-first = Алдымен байқау
train-heading = { $number }-жаттығу: жақсырақ жүріс тап
train-from = Өз ойыныңның { $number }-жүрісі, { $when }
train-none = Қазір пысықтайтын қатең жоқ, сондықтан мына жұмбақты шеш.
train-none-yet = Әзірге анық қате таппадым, сондықтан мына жұмбақты шеш. Қайта жаттықсаң, басқа ойындарыңды қараймын.
train-over = Шешкенің: { $solved } / { $exercises }
train-returns = Шықпағандары ертең, келесі жаттығуда қайта келеді.
train-again = Тағы бір айналым
train-that = Соны пысықтау
drill-right = Дұрыс: бұдан анық жақсы жүріс көрмеймін.
drill-wrong = **{ $played }** соңғы айырмаңды { $seeds } дәнге нашарлатады (дәлелденген).
drill-wrong-estimate = **{ $played }** соңғы айырмаңды шамамен { $seeds } дәнге нашарлатады (болжам).
drill-line = Ең жақсы ойын: { $line }
theme = { $theme ->
    [missed-capture] жіберіп алған ұтыс
    [open-bowl] қорғаусыз қалған отау
    [missed-turn] жіберіп алған қосымша жүріс
    [empty-row] ерте босаған қатар
   *[long-run] кейін білінетін шығын
}
accuracy = Дәлдік: { $players }
accuracy-of = { $name } { $percent }%
accuracy-key = Дәлдік — мәжбүрлі емес жүрістеріңнің орташасы. Ең жақсысы 100% алады; жүріс ойын дәндерінің әр 1/24 бөлігін жоғалтқан сайын ол екі есе азаяды.
my-progress = Менің ілгерілеуім
progress-none = Өз ойыныңды талда немесе жаттық, сонда дәлдігің осында шығады.
progress-first = Бір ойын бойынша дәлдігің: **{ $now }%**.
progress-trend = Талданған соңғы ойындарыңдағы дәлдігің **{ $now }%**, оған дейінгілерде { $before }% болды.
progress-theme = Саған ең қымбатқа түсетіні: **{ $theme }**. Жоғалған дән: { $seeds }.
chart-accuracy = Дәлдік
chart-reviewed = Ойын: { $games }
share-heading = Ең жақсы жүрісті тап
share-untried = Жауабыңды тек өзің көресің
share-solved = Шешкендер: { $solved } / { $tried }

## Crowds

crowd = Көпшілік
team-gold = Алтын команда
team-blue = Көк команда
span = { $unit ->
    [hours] { $count } сағ
    [minutes] { $count } мин
   *[seconds] { $count } с
}
vote-waiting = Дауыс беру үшін отауды бас. Дауыс беру алғашқы дауыстан кейін { $time } өткенде жабылады.
vote-picks-team = Алғашқы дауысың сені кезегі келген командаға қосады, сондықтан екіншісіне де ойыншы қалдыр.
vote-open = Әзірге дауыс: **{ $voters }**. Дауыс беру жабылады: { $when }.
vote-split = Соңғы дауыс беру: { $split }
vote-taken = Дауысың: **{ $played }**. Дауыс беру жабылғанша өзгерте аласың; ең кеші { $when }.
vote-last = Дауысың: **{ $played }**. Жақында дауыс бергендердің бәрі дауыс берді, сондықтан ол жабылды.
vote-team = Осы ойындағы жағың: { $team }
crowd-stop = Тоқтату
crowd-stop-question = Бұл ойынды бәріне тоқтатайық па? Ол нәтижесіз аяқталады.
crowd-again = Қайта ойнау
crowd-here = Бұл арнада көпшілік ойыны жүріп жатыр: { $link }
crowd-most-votes = Ең көп дауыс бергендер: { $names }
crowd-best-votes = Ең жақсы жүріске жиі дауыс бергендер: { $names }
crowds-best = Көпшіліктің үздік жеңісі: { $computer }, { $game }
result-no-votes = Бір апта ешкім дауыс бермеді, сондықтан ойын нәтижесіз аяқталды.
result-stopped = Бұл ойын нәтижесіз тоқтатылды.

## Records and positions that cannot be read

record-place = №{ $number } жүріс, «{ $typed }»:
record-too-large = Файл { $most } МиБ шегінен асады. Өзіңе керек бір ойынды ғана тірке.
record-unfetched = Файлды Discord желісінен ала алмадым. Қайталап көрші.
record-too-deep = Нұсқаларының тереңдігі { $most } деңгейлік шектен асады.
record-too-long = Бұл ойын { $most } жүрістік шектен асады.
record-tags-too-long = Тегтері { $most } таңбалық шектен асады.
record-unclear-rules = Бұл жүрістер тоғызқұмалаққа келмейді, бірақ { $game } ойынына келеді. Қайсысын меңзедің? `rules` өрісін толтыр немесе жазбаның басына { $tag } деп жаз.
record-two-games = Бұл жүрістер { $game } ойынына да, тоғызқұмалаққа да келеді. Қайсысын меңзедің? `rules` өрісін толтыр немесе жазбаның басына { $tag } деп жаз.
record-other-row = Бұл отау қарсыластың қатарында.
record-unclosed = «{ $typed }» таңбасы жабылмаған.
record-empty = Бұдан ойын таппадым.
record-encoding = Мұнда UTF-8 кодтауына жатпайтын әріптер бар. Файлды UTF-8 түрінде сақта.
record-not-a-move = Бұл жүріс емес. Отаудың әрпін жаз немесе `rules` өрісіндегі ойынның нотациясын қолдан.
record-unclear-case = Бас әріп пен кіші әріп кезекке сәйкес келмейді. Қайсысын меңзедің? Солдан саналған бағандар болса, бәрін бас әріппен жаз. Оваре нотациясы болса, төменгі қатарды бас әріппен, жоғарғысын кіші әріппен жаз.
record-no-such-bowl = Бұл тақтадағы қатарлардың соңғы отауы: { $bowls }.
record-landing = Жазбада соңғы құмалақ түскен отау: { $stated }, ал ереже бойынша: { $found }.
record-capture = Жазбада ұтылған құмалақ саны: { $stated }, ал ереже бойынша: { $found }.
record-store = Жазбада жүрушінің қазанында { $stated } құмалақ бар, ал ереже бойынша { $found } болуы керек.
record-tuzdik = Жазбада жаңа тұздық бар, ал ереже бойынша ол жоқ.
record-other-rules = Жазбадағы ойын { $asked } емес, { $found }.
record-unknown-variant = Жазбадағы «{ $typed }» ойынын білмеймін. Қай ережемен оқуды `rules` өрісінде көрсет.
record-first-only = Мұнда бірнеше ойын бар. Бұл — біріншісі.
record-plays-on = Жазба ойын тағдыры шешілген соң да жалғасады. Ол жүрістерді алып тастадым.
position-shape = Позиция қатарлардан, қазандардан және жүрушіден тұрады, мысалы, `4,4,4,4,4,4/4,4,0,5,5,5 0/1 south` немесе Оваре үлгісінде `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
position-count = Позициядағы «{ $typed }» құмалақ саны емес.
position-rows = Позициядағы қатарлардың ұзындығы: { $top } және { $bottom }. Олар тең болып, 20 отаудан аспауы керек.
position-mover = Позиция «{ $typed }» деп емес, `south`, `north` немесе `over` деп аяқталады.
position-too-many = Ешбір ойында бұл позициядағыдай көп құмалақ жоқ: { $seeds }.
position-unswept = Аяқталған позицияда қатарлар бос болады. Оның орнына кім жүретінін көрсет.
position-bowls = Қатардағы отау саны: позицияда { $found }, ал бұл ережеде { $expected }. Позицияның ережесін `rules` өрісінде көрсет.
position-seeds = Барлық құмалақ: позицияда { $found }, ал { $game } ойынында әрқашан { $expected }. Қазандарды қоса, сандарды тексер.
position-handicap = Бұл позицияда { $found } дән бар, ал ойында { $expected }. Артығын басымдық деп санаймын; ол болмаса, сандарды тексер.
position-no-tuzdiks = Позицияда тұздық бар, ал бұл ережеде тұздық жоқ.
position-tuzdiks = Бір қатарда бір ғана тұздық болады. Ол соңғы отау бола алмайды, ал екі тұздықтың нөмірі бірдей болмайды.

## Puzzles

puzzle-daily = { $date } күнгі жұмбақ
puzzle-practice = №{ $number } жаттығу жұмбағы
puzzle-defender = Қорғанушы
puzzle-task = Жеңіске бір ғана жүріс жеткізеді. { $seeds } құмалақ жинаудың жолын тап.
puzzle-task-soonest = Қарсылас қалай жүрсе де, { moves } ішінде жеңе аласың, ал бұлай тез жеңіске бір ғана жүріс жеткізеді. Жолын тап.
puzzle-task-count = Жеңіске бір ғана жүріс жеткізеді. Жүрістер біткенде қатарың мен қорыңда құмалақ көбірек болуының жолын тап.
puzzle-slower = **{ $played }** жүрісі де жеңіс әкелуі мүмкін, бірақ тезірек жол бар. Бұл қате деп саналмайды.
puzzle-not-in-time = **{ $played }** { moves } ішінде жеңіс әкелмейді.
puzzle-won = Бұл — жеңіс. Толық шешім: { $line }
refusal-no-puzzles = Жұмбақтар мына ойындарға бар: { $choices }.
puzzle-right = Дәл осы жүріс.
puzzle-wrong = **{ $played }** жеңіс әкелмейді.
puzzle-refuted = { $seeds ->
    [0] Бұдан әрі мінсіз ойналса, ойын тек тең бітеді.
   *[other] Бұдан әрі мінсіз ойналса, { $seeds } құмалақ айырмамен жеңілесің.
}
puzzle-solved = { $tries ->
    [1] **Бірден шештің!**
   *[other] **{ $tries } талпыныста шештің.** Тізбегің мен рейтингіңе алғашқы талпыныс қана есептеледі.
}
puzzle-given-up = Шешім осымен аяқталады.
puzzle-payoff = Сонымен { $total } құмалақтан { $seeds } құмалақ жиналды. Толық шешім: { $line }
puzzle-form = Жұмбақ тізбегі: { $days } күн · Жұмбақ рейтингі: { $rating }
puzzle-shared = { $tries ->
    [1] **{ $name }** жұмбақты бірден шешті.
   *[other] **{ $name }** жұмбақты { $tries } талпыныста шешті.
}
puzzle-shared-unsolved = **{ $name }** бұл жолы шеше алмады.
puzzle-solve = Шешу
puzzle-give-up = Шешімін көрсету
puzzle-give-up-daily = Шешімін көрсетейін бе? Бұл қате деп саналады: жұмбақ рейтингің төмендейді, ал бұл жұмбақ тізбекті жалғамайды.
puzzle-give-up-practice = Шешімін көрсетейін бе? Бұл қате деп саналып, жұмбақ рейтингің төмендейді.
puzzle-give-up-yes = Иә, көрсет
puzzle-next = Келесі күн жұмбағы: { $when }
puzzle-another = Тағы біреу
share-short = Бөлісу

post-solvers = Кешегі жұмбақты бірден шешкендер: { $names }
post-nobody = Кешегі жұмбақты мұнда ешкім бірден шеше алмады.
post-streak = Осы сервердің тізбегі: { $days } күн
post-on =
    Жұмбақты { $channel } арнасына күн сайын жариялаймын, уақыты: { $hour } ({ $zone }). Келесісі: { $next }.
    -# Уақыт белдеуін `zone` өзгертеді. Арнаны ауыстыру үшін осы пәрменді басқа арнада қолдан.
post-off = Күнделікті жариялау өшірулі.
post-refused = Күнделікті жариялау тоқтады: { $channel } арнасы жойылған немесе енді онда жаза алмаймын.
post-here = Осында жариялау
post-hour = Сағатын өзгерту
post-stop = Өшіру

## Tournaments

tournament = Жарыс
tournament-games = { $games ->
    [1] Әр айналымда бір ойын
   *[other] Әр айналымда орын ауысып { $games } ойын
}
tournament-decider = Матч тең түссе, орын ауысып тағы екі ойын ойналады; тағы тең болса, бастапқы тізімде жоғары тұрғаны өтеді
tournament-pause = { $pause ->
    [of-5m] Айналымдар арасында 5 минут
    [of-15m] Айналымдар арасында 15 минут
    [of-1h] Айналымдар арасында бір сағат
    [of-1d] Күніне бір айналым
   *[of-1w] Аптасына бір айналым
}
tournament-resumes = Айналым { $round }/{ $rounds } аяқталды. Келесісі { $when } басталады.
tournament-pairings = Жұптар
tournament-pairings-of = { $round }-айналым
tournament-bye = қарсылассыз
tournament-rests = демалады
tournament-board = тақта
pairing-forfeit = келмеді
pairing-void = есептелмеді
tournament-decider-game = шешуші ойын
tournament-cross-table = Әр ойыншының әр қарсыласынан алған ұпайы көрсетілген кесте.
tournament-bracket = Әр матчтың ойыншылары мен ұпайлары көрсетілген жарыс торы.
tournament-next-picture = Суреттің жалғасы
tournament-standings-file = Электрондық кестеге арналған жарыс нәтижелері.
tournament-games-file = Аяқталған барлық ойынның жазбалары.
standing-out = шығып қалды
standing-annulled = есепке алынбайды
column = Орын
    .round = Айналым
    .for = Өз ұпайы
    .against = Қарсылас ұпайы
    .name = Есім
    .note = Ескертпе
    .points = Ұпай
    .rating = Рейтинг
    .wins = Жеңіс
    .draws = Тең ойын
    .losses = Жеңіліс
tournament-format = { $format ->
    [arena] Арена
    [round-robin] Айналмалы жүйе
    [knockout] Олимпиадалық жүйе
   *[swiss] Швейцарлық жүйе
}
tournament-rounds = { $rounds } айналым
tournament-weekly = Апта сайын
tournament-starts = Басталуы: { $time } ({ $when }).
tournament-understood = Басталу уақытын сенің сағатың бойынша { $time } деп түсіндім. Уақытты { $zone } белдеуімен оқимын. Бұл қате болса, жарысты тоқтатып, `zone` мәнін көрсет.

# What may be typed in `starts` and `pace`, between commas. Case and accents do not matter. A
# weekday's first name is the one shown, and those after a semicolon mean that day of every week.
# `zone` has the words beside a place's name. Each word of `pace-live`, `pace-whole` and `pace-days`
# must be here. No phrase may mean one thing here and another in another language.
time-words =
    .in = кейін, соң
    .and = және
    .one = бір
    .now = қазір
    .half-hour = жарты сағат, жарты сағаттан
    .seconds = секунд, секундтан
    .minutes = минут, минуттан
    .hours = сағат, сағаттан
    .days = күн, күннен, тәулік
    .weeks = апта, аптадан
    .a-move = бір жүріске, әр жүріске, жүріске
    .a-player = әркімге
    .plus = тағы, плюс
    .ignored = осы, күні, де, да, те, та
    .yesterday = кеше
    .today = бүгін
    .tonight = бүгін кешке
    .tomorrow = ертең
    .in-two-days = бүрсігүні
    .next = келесі
    .every = әр, сайын, апта сайын, әр апта, күндері
    .at = сағат
    .o-clock = сағ
    .morning = таңертең, таңғы
    .around-noon = түсте, түскі
    .afternoon = түстен кейін, күндіз, күндізгі
    .evening = кешке, кешкі, түнде, түнгі
    .noon = тал түсте
    .midnight = түн ортасы, түн ортасында
    .zone = уақыты, уақытымен, уақыты бойынша
    .weekdays =
        дүйсенбі, дүйсенбіде
        сейсенбі, сейсенбіде
        сәрсенбі, сәрсенбіде
        бейсенбі, бейсенбіде
        жұма, жұмада
        сенбі, сенбіде
        жексенбі, жексенбіде
    .months =
        қаңтар, қаңтарда
        ақпан, ақпанда
        наурыз, наурызда
        сәуір, сәуірде
        мамыр, мамырда
        маусым, маусымда
        шілде, шілдеде
        тамыз, тамызда
        қыркүйек, қыркүйекте
        қазан, қазанда
        қараша, қарашада
        желтоқсан, желтоқсанда

tournament-entrants = { $players ->
    [0] Әзірге ойыншы жоқ.
   *[other] Ойыншылар ({ $players }): { $names }
}
tournament-round = Айналым { $round }/{ $rounds }. Аяқталмаған ойындар: { $games }.
tournament-ended = { $why ->
    [exhausted] Жарыс №{ $round } айналымнан кейін ерте аяқталды: әрі қарай не жұптар қайталанар еді, не біреу екінші рет қарсылассыз қалар еді.
    [too-few] Жарыс өтпеді: екі ойыншы да жиналмады.
    [cancelled] Жарысты ұйымдастырушы тоқтатты.
    [unreachable] Жарыс тоқтады, өйткені оның арнасына жаза алмай қалдым.
   *[finished] Жарыс аяқталды. Қорытынды кесте мынадай.
}
tournament-deserted = Екіден аз ойыншы қалғандықтан, жарыс №{ $round } айналымнан кейін ерте аяқталды.
tournament-unplayed = Жарыс жеңімпазсыз аяқталды.
tournament-series-over = Қатарынан { $weeks } апта осылай болғандықтан, ол енді қайталанбайды.
tournament-left = Жарыстан шықтың. Басталған ойының жалғасады. Алда ойын барда «Қосылу» батырмасымен орала аласың.
tournament-cancelled = Жарыс тоқтатылды.
tournament-game = { $games ->
    [1] { $name }, айналым { $round }
   *[other] { $name }, айналым { $round }, ойын { $game }/{ $games }
}
standing = **{ $points }** · { $buchholz } · { $berger }
standing-gone = { $presence ->
    [paused] үзілісте
    [removed] шығарылды
    [no-show] келмеді
   *[left] шығып кетті
}
standings-key = Ұпай · Бухгольц · Зоннеборн–Бергер
tie-breaks-key = Бухгольц қарсыластардың ұпайын қосады. Зоннеборн–Бергер әуелі әрқайсысын сол қарсыластан алынған ұпайға көбейтеді.
unplayed-key = Қарсылассыз айналым екеуіне де қосылмайды, ал келмеу ойын болып саналады.
round-played = Айналым { $round }: { $score }, қарсылас — { $opponent } (ұпайы: { $points })
round-bye = Айналым { $round }: { $score }, қарсылассыз
next-not-entered = Сен бұл жарысқа қатыспайсың.
next-start = Тіркелдің. Тақтаң дайын болғанда хабарлаймын.
next-playing = Ойының жүріп жатыр. Қарсылас: { $opponent }.
next-bye = Бұл айналымда қарсылассыз қалдың, ол жеңіс болып есептеледі.
next-round = Келесі айналымда ойнайсың. Тақтаң дайын болғанда хабарлаймын.
next-rest = { $round }-айналымда демаласың. Келесі тақтаң дайын болғанда хабарлаймын.
next-end = Ойындарың бітті. Бәрі ойнап болған соң жүлдегерлер жарияланады.
next-left = Саған енді қарсылас берілмейді. Оралу үшін «Қосылу» батырмасын бас.
next-free = Сен ойындасың. Біреу босаған бойда жұптап, шақырамын.
next-paused = Үзілістесің, ұпайың сақталады. Басталған ойын жалғасады. Оралу үшін қайта қосыл.
next-queued = Discord секундына шамамен бір тақта қабылдайды; сенікінің алдында { $boards } тұр. Сағатың да күтеді.
pause = Үзіліс
arena-terms = { $minutes } мин; жеңіс — 2 ұпай, тең ойын — 1, қатарынан екі жеңістен соң екі есе
arena-on = Кез келген уақытта қосыл. Аяқталуы: { $when }. Жүріп жатқан ойын: { $games }.
arena-over = Уақыт бітті. Аяқталмаған ойындар мұнда есептелмейді.
arena-late = Арена аяқталды, сондықтан бұл ойын онда есептелмейді.
missed = Бір ойынды өткізіп алдың, сондықтан **Қосылу** батырмасын басқанша жарыстан тыссың.
missed-last = Бір ойынды өткізіп алдың, басқа ойының қалмады.
podium = { $winners ->
    [1] **{ $names }** жеңімпаз атанды!
   *[other] **{ $names }** бірінші орынды бөлісті!
}
podium-description = Алғашқы үш орын көрсетілген жеңіс тұғыры.
honours = Жарыстар: { $played } қатысу, { $won } жеңіс
honour = { $name }, { $date }: орны { $place }/{ $players }
join = Қосылу
leave = Шығу
start-now = Қазір бастау
start-now-question = Қазір бастайын ба? Жоспар бойынша басталуы: { $when }. Әзірге ойыншы саны: { $players }.
start-now-yes = Иә, баста
tournament-started = Жарыс басталды.
whole-table = Толық кесте
check-tie-breaks = Ойыншының коэффициенттерін көру
other-tournaments = Басқа жарыстар
cancel-tournament = Жарысты тоқтату
cancel-tournament-question = Жарысты тоқтатайын ба? Жаңа ойын басталмайды, жүлдегер анықталмайды, жарыс қайталанбайды. Басталған ойындар жалғасады.
cancel-tournament-yes = Иә, тоқтат
keep-tournament = Қала берсін
tournament-remove = Ойыншыны шығару
tournament-remove-whom = Кімді шығарайын?
tournament-remove-question = **{ $name }** шығарылсын ба? Ол бұл турнирге қайта қосыла алмайды. Басталған ойын жалғаса береді. Мен оған бұл туралы хабарлаймын.
tournament-remove-yes = Иә, шығар
tournament-removed = **{ $name }** бұл турнирден шығарылды.

## The leaderboard

leaderboard = Рейтинг кестесі
month-title = Осы айдың нәтижелері
season = Маусым { $season }
all-games = Барлық ойын
my-place = Менің орным
this-month = Осы ай
ratings = Рейтингтер
previous = Алдыңғы
next = Келесі
leaderboard-empty = Әзірге рейтингтік ойын жоқ. Бастау үшін: { $command }.
leaderboard-own = Сен: { $line }
leaderboard-join = Кестеге ену үшін бір рейтингтік ойынды аяқта.
leaderboard-live = Үнемі жаңарып тұрады
leaderboard-posted = Рейтинг кестесін осында жариялап, жаңартып тұрамын. Тоқтату үшін оны өшір.
record-key = Жеңіс–тең–жеңіліс
record-all-games = Барлық маусым, рейтингсіз ойындармен бірге
record-rated-games = Тек рейтингтік ойындар
provisional = уақытша
provisional-key = { $games } ойынға дейін рейтинг уақытша
provisional-key-pool = { $opponents } түрлі қарсыласпен ойнағанша рейтинг уақытша
page-of = Бет { $page }/{ $pages }
points = { $points } ұпай

## Profiles and history

profile-ranked = Рейтинг **{ $rating }**, { $players } ойыншы ішіндегі орны: **{ $rank }**
profile-provisional = Рейтинг **{ $rating }** (уақытша), { $players } ойыншы ішіндегі орны: **{ $rank }**
profile-idle = Рейтинг **{ $rating }**, келесі рейтингтік ойынына дейін кестеде көрінбейді
profile-unrated = Бұл маусымда мұнда рейтинг жоқ. Ойын бастау үшін: { $command }.
streak-won = { $games ->
    [1] Тізбек: соңғы ойында жеңіс
   *[other] Тізбек: соңғы { $games } ойында жеңіс
}
streak-drew = { $games ->
    [1] Тізбек: соңғы ойын тең бітті
   *[other] Тізбек: соңғы { $games } ойын тең бітті
}
streak-lost = { $games ->
    [1] Тізбек: соңғы ойында жеңіліс
   *[other] Тізбек: соңғы { $games } ойында жеңіліс
}
against-you = Саған қарсы
against-computer = Компьютерге қарсы
ladder-next = Келесі деңгей: { $level }
ladder-play = Ойнау: { $computer }
ladder-suggestion = Компьютерге қарсы келесі саты: **{ $level }**.
ladder-beaten = Жеңген ең жоғары деңгей
ladder-key = ⭐ кеңессіз және жүріс қайтармай
rated-games = { $games } рейтингтік ойын
rating-chart = { rated-games } бойынша рейтинг графигі: ең жоғарысы { $best }, қазір { $rating }.
history-title = Аяқталған ойындар, бет { $page }
history-empty = Мұнда әзірге аяқталған ойын жоқ.
history-game = { $outcome ->
    [win] Жеңіс, қарсылас: { $opponent }
    [draw] Тең ойын, қарсылас: { $opponent }
    [loss] Жеңіліс, қарсылас: { $opponent }
    [walkover] Қарсылас келмей, жеңіс: { $opponent }
    [forfeit] Келмегені үшін жеңіліс, қарсылас: { $opponent }
    [void] Күші жойылды, қарсылас: { $opponent }
   *[none] Тоқтатылды, қарсылас: { $opponent }
}
open-a-game = Ойынды ашу
newer = Жаңалары
older = Ескілері
download = Жүктеп алу

## The games

game-mancala = Манкала
    .blurb = алты отау, қосымша жүріс және ұтып алу
game-azigo = Азиго
    .blurb = игбо халқының ойыны: жиырма отау және қор
game-kalah = Калах
    .blurb = телефондағы «capture»: қарсы отауда құмалақ болуы шарт
game-oware = Оваре
    .blurb = акан халқының ойыны: екі мен үшті ұтып аласың
game-avalanche = Көшкін
    .blurb = құмалақ бос отауға түскенше тарата бересің (рейтингсіз)
game-long = Ұзын манкала
    .blurb = жиырма отаулы манкала
game-mangala = Мангала
    .blurb = түрік ойыны: жұп санды ұтып аласың
game-congkak = Чонгкак
    .blurb = Оңтүстік-Шығыс Азия ойыны: жеті отау, жалғай тарату (рейтингсіз)
game-ayoayo = Айоайо
    .blurb = йоруба ойыны: жалғай тарату, бос отау арқылы ұтып алу
game-togyzkumalak = Тоғызқұмалақ
    .blurb = қазақ пен қырғыздың ойыны: тоғыз отау және тұздық
game-bestemshe = Бестемше
    .blurb = шағын тоғызқұмалақ: бес отау, тұздық жоқ
game-bohnenspiel = Боненшпиль
    .blurb = немістің бұршақ ойыны: екі, төрт және алтыны ұтып аласың
game-al-manqala = Әл-манкала
    .blurb = Палестина мен Сирия ойыны: екі мен төртті ұтып аласың
game-vai-lung-thlan = Вай лунг тлан
    .blurb = мизо ойыны: сағат тілімен таратып, жалғыз құмалақтарды ұтып аласың
game-nam-nam = Нам-нам
    .blurb = акан ойыны: жалғай таратып, төрттік жинайсың
game-hoyito = Ойито
    .blurb = Доминикан ойыны: жалғай таратып, төрттік құрайсың (рейтингсіз)
game-endodoi = Эндодои
    .blurb = масаи ойыны: сегіз отау, жалғай тарату
game-pallanguzhi = Паллангули
    .blurb = тамил ойыны: бос отаудың арғы жағынан ұтып аласың
region = { $region ->
    [africa] Африка
    [asia] Азия
    [west] Еуропа мен Америка
   *[familiar] Классикалық
}
as-written = өзің жазғандай
setting-row = Әркелкі бастау
    .meaning = ойын басында әр қатарда { $value }

setting-bowls = Қатардағы отау саны
    .meaning = әр жақта { $value } отау
setting-seeds = Әр отаудағы құмалақ
    .meaning = әр отауда { $value } құмалақ
setting-moves = Жүріс шегі
    .meaning = әркімге { $value } жүріс
setting-heap = Әр толы отаудағы құмалақ
    .meaning = әр толы отауда { $value } құмалақ
setting-reserve = Бастапқы қор
    .meaning = басында қорда { $value } құмалақ
setting-takes = Ұтып алынатын сандар
    .meaning = қарсы отауда { $counts } құмалақ болса, ұтып алу
setting-capture = Бос отау арқылы ұтып алу
    .meaning = { $value ->
        [always] қарсы отау бос болса да ұтып алуға болады
        [opposite] ұтып алу үшін қарсы отауда құмалақ болуы керек
        [beyond] бос отаудан кейінгі отау ұтып алынады
       *[never] бос отау арқылы ұтып алу жоқ
    }
setting-extra-turn =
    .meaning = { $value ->
        [on] соңғы құмалақ қазаныңа түссе, тағы жүресің
       *[off] қосымша жүріс жоқ
    }
setting-relay = Жалғай тарату
    .meaning = { $value ->
        [on] соңғы құмалақ басқаларға қосылса, бәрі әрі қарай таратылады
        [next] тарату соңғы құмалақтан кейінгі отаудан жалғасады
       *[off] жүріс соңғы құмалақпен бітеді
    }
setting-tuzdik =
    .meaning = { $value ->
        [on] үш құмалақпен тұздық алуға болады
       *[off] тұздық жоқ
    }
setting-leftovers = Қалған құмалақ
    .meaning = { $value ->
        [owner] қалған құмалақты қатардың иесі алады
        [last-four] соңғы төрт құмалақты ең соңғы ұпай алған ойыншы алады
       *[other] қалған құмалақты қатары босаған ойыншы алады
    }
setting-direction =
    .meaning = { $value ->
        [clockwise] сағат тілі бағытымен таратасың
       *[counter-clockwise] сағат тіліне қарсы таратасың
    }
setting-start-bowl = Бастаған отау
    .meaning = { $value ->
        [skipped] толық айналғанда бастаған отауды аттап өтесің
        [keeps-one] бір құмалақ орнында қалады
       *[sown] барлық құмалақты аласың
    }
setting-large-bowl =
    .meaning = { $value ->
        [skipped] қазанға салмай таратасың
       *[sown] өз қазаныңа да саласың
    }
setting-fours = Таратқандағы төрттіктер
    .meaning = { $value ->
        [owner] әр төрттікті қатардың иесі алады
        [mover] әр төрттікті оны құраған ойыншы алады
       *[off] төрттіктер орнында қалады
    }
setting-count = Сан бойынша ұтып алу
    .meaning = { $value ->
        [off] сан бойынша ұтып алу жоқ
        [even] жұп санды ұтып аласың
       *[other] соңғы құмалақ санды { $counts } қылса, ұтып аласың
    }
setting-count-in =
    .meaning = { $value ->
        [both] бұлай екі қатардан да ұтып алуға болады
       *[theirs] бұлай тек қарсы қатардан ұтып алуға болады
    }
setting-chain =
    .meaning = { $value ->
        [on] ұтып алу басқа отауларға жалғасады
       *[off] ұтып алу әрі қарай жалғаспайды
    }
setting-empty-row = Бос қатар
    .meaning = { $value ->
        [waits] кезегі келген ойыншыда құмалақ болмаса, ойын аяқталады
        [passes] қатары бос ойыншы кезегін өткізеді
        [fed] бос қатарға құмалақ беру керек
        [spared] бос қатарға құмалақ беру керек, ал қатарды түгел ұтып алуға болмайды
       *[ends] қатар босаса, ойын аяқталады
    }

brief-unlike = { $game } ойынынан айырмасы: { $settings }.
rules-changed = { $rules } ереже өзгерген

start-even = Әр ойыншының қатарында { $bowls } отау, әр отауда { $seeds } құмалақ, ал қатар соңында бос қазан бар.
start-azigo = Әр ойыншының қатарында { $bowls } отау бар: алғашқы { $full } отаудың әрқайсысында { $heap } құмалақ, келесісінде бір құмалақ жатады. Әр қазан — { $reserve } құмалақтық **қор**.
start-uneven = Әр ойыншының қатарындағы отауларда тарату ретімен { $counts } құмалақ, ал қатар соңында бос қазан бар.
start-clockwise = Алтын түсті жақ бастайды. Төменгі қатар солға, жоғарғы қатар оңға қарай таратады.

## The parts of a game, one sentence each, for the rules page and the lessons

rule-lift = **Тарату.** Өз отауыңның бірінен барлық құмалақты алып, екі қатардағы келесі отауларға бір-бірден сал.
rule-keep-one = **Тарату.** Отауыңда бірнеше құмалақ болса, біреуі орнында қалады; жалғыз құмалақ алға көшеді. Екі қатардағы келесі отауларға бір-бірден сал.
rule-store-sown = Жолай өз **қазаныңа** да бір құмалақ саласың. Қарсыластың қазанын аттап өтесің.
rule-store-skipped = **Қазанға** құмалақ таратылмайды. Оған ұтып алғаның ғана салынады.
rule-skip-start = **Толық айналып** келсең, бастаған отауды аттап өтесің.
rule-relay-on = **Жалғай тарату.** Соңғы құмалақ кез келген қатардағы құмалағы бар отауға түссе, оның құмалағын дәл солай алып, әрі қарай тарат.
rule-relay-next = **Жалғай тарату.** Соңғы құмалақтан кейін құмалағы бар отау тұрса, оның құмалағын дәл солай алып, әрі қарай тарат.
rule-relay-count = Сан бойынша ұтып алса, тарату жалғаспайды.
rule-relay-tuzdik = Жаңа тұздық алынса, тарату жалғаспайды.
rule-laps = Жалғай тарату 500 реттен кейін тоқтайды да, ештеңе ұтып алынбайды.
rule-go-again = Соңғы құмалақ өз қазаныңа түссе, **тағы жүресің**.
rule-fours-owner = **Төрттіктер.** Кез келген түскен құмалақ отаудағы санды дәл төрт қылса, оларды бірден қатардың иесі алады.
rule-fours-mover = **Төрттіктер.** Кез келген түскен құмалақ отаудағы санды дәл төрт қылса, қай қатарда болса да, оларды бірден сен аласың.
rule-fours-count = Соңғы құмалақ сан бойынша ұтса, әуелі сол есептеледі.
rule-capture-always = **Ұтып алу.** Соңғы құмалақ өз қатарыңдағы бос отауға түссе, қарсы отаудағы барлық құмалақпен бірге қазаныңа салынады. Қарсы отау бос болса да, өзі салынады.
rule-capture-opposite = **Ұтып алу.** Соңғы құмалақ өз қатарыңдағы бос отауға түсіп, қарсы отауда құмалақ болса, бәрі қазаныңа салынады. Қарсы отау бос болса, ол орнында қалады.
rule-capture-beyond = **Ұтып алу.** Соңғы құмалағыңнан кейінгі отау бос болса, одан кейінгі отаудың құмалағын ал.
rule-capture-relay = Бұл тарату тоқтаған жерде ғана жүреді.
rule-count-theirs = **Ұтып алу.** Соңғы құмалақ қарсыластың отауындағы санды { $counts } қылса, сол отаудың құмалағын ал.
rule-count-both = **Ұтып алу.** Соңғы құмалақ кез келген қатардың отауындағы санды { $counts } қылса, сол отаудың құмалағын ал.
even-number = жұп
rule-chain-back = **Қатарынан ұтып алу.** Сан бойынша ұтып алғанда, сол шарт орындалып тұрса, алдыңғы отауларды да бірінен соң бірін аласың.
rule-chain-on = **Қатарынан ұтып алу.** Бос отаудан кейін құмалағы бар отау келіп тұрса, бос отаудың арғы жағынан ұтып алу жалғаса береді.
rule-tuzdik = **Тұздық.** Соңғы құмалақ қарсыластың отауындағы санды үш қылса, оларды ал: сол отау тұздығыңа айналып, X таңбасымен белгіленеді. Тұздығың бар болса, бұл қатардың соңғы отауы болса немесе қарсылас тұздығының нөмірі дәл сондай болса, бұлай ала алмайсың.
rule-toll = Тұздыққа түскен әр құмалақ, кім таратса да, тұздық иесінің қазанына салынады.
rule-no-captures = Құмалақ **ұтып алынбайды**.
rule-feed = **Құмалақ беру.** Қарсыластың қатары бос болса, жүрісің онда құмалақ қалдыруы керек.
rule-spare = Қарсыластың бар құмалағын алып қоятын соңғы құмалақ **ештеңе ұтпайды**.
rule-spare-fours = Төрттіктер бәрібір алынады.
rule-pass = Қатары бос ойыншы оған қайта құмалақ түскенше **кезегін өткізеді**.
rule-end-either = Қатардың бірі босаған бойда **ойын аяқталады**.
rule-end-both = Екі қатар да босағанда **ойын аяқталады**.
rule-end-stuck = Кезегі келген ойыншы жүре алмаса, **ойын аяқталады**.
rule-end-early = Бір қазанда құмалақтың жартысынан көбі жиналса немесе позиция қайталанса да, ойын аяқталады.
rule-end-third = Бір қатар бос болса, тек үшінші ретте.
rule-sweep-owner = Әркім өз қатарын жинап алады, қазанында құмалағы көбі жеңеді.
rule-sweep-other = Қатары бос ойыншы қарсы қатарды жинап алады; өзге жағдайда әркім өз қатарын жинайды. Қазанында құмалағы көбі жеңеді.
rule-last-four = Жүрістен кейін қатарларда **төрт не одан аз құмалақ** қалса, оларды сол жүрісте ең соңғы ұпай алған ойыншы, ондай болмаса, жүрген ойыншы алады.
start-directions = Алтын түсті жақ бастайды. Төменгі қатар оңға, жоғарғы қатар солға қарай таратады.

azigo-sow = Тек өз қатарыңа, әр отауға бір-бірден **тарат**; соңғы отаудан кейін біріншісіне ораласың. Құмалақ бірнешеу болса, біреуі орнында қалады; жалғыз құмалақ келесі отауға көшеді.
azigo-reserve = Немесе **қордан** тарат: қатарыңның бірінші отауынан бастап, қалағаныңша құмалақ сал.
azigo-capture = **Ұтып алу.** Соңғы құмалағыңа қарсы отауда { $counts } құмалақ болса, олар қорыңа өтеді.
azigo-run = Тарату бағытына кері жүріп, қатар шетінен айнала, алдыңғы отауларды да басқа сан кездескенше солай аласың.
azigo-no-seeds = Кезегің келгенде қатарыңда да, қорыңда да құмалақ болмаса, жеңілесің.
azigo-finish = **Ойын соңы.** Әркім { moves } жасаған соң, қатары мен қорында құмалағы көп ойыншы жеңеді.

print = Басып шығару
print-ready = **{ $game }**: нағыз құмалақпен ойнайтын тақта мен ереже. A4 не Letter қағазының бір бетіне ғана басып шығар.
print-start = Әр отауға ішінде жазылған санға тең құмалақ сал да, көрсеткілер бағытымен тарат.
print-way-back = Нүктелі сызық қатардың соңғы отауынан біріншісіне қайта апарады.
print-first = Бұл жақ бірінші жүреді
print-second = Бұл жақ екінші жүреді
print-sheet = { $number }-парақ, барлығы { $sheets }
print-tape-to = Осы сызықпен қиып, { $number }-параққа жапсыр
print-covered-by = Мұнда { $number }-парақ жапсырылады
print-joining = Тақтаның барлық парағын бірдей масштабта басып шығар. Екіншісінен бастап әрқайсысын сол жақтағы үзік сызықпен қи, жарты ромбтар түйісетіндей етіп алдыңғысының үстіне қой да, таспамен жапсыр.
origin-azigo = Азиго — Нигериядағы игбо халқының ойыны. Бұл ереже Аро-Чукуда жазып алынған; басқа қалаларда ереже өзгеше. Дәстүрден екі жерде ауытқимыз: жүріс саны шектеулі, ал қор жасырылмай, ашық тұрады.

origin-oware = Оваре — Ганадағы акан халқының ойыны. Бұл — оның абапа түрі.
origin-mangala = Мангала — Түркияда жарыстары өтетін ойын. Атауы Осман дәуірінен келеді, ал бұл ереже 2009 жылдан бері бар. Жарыстағы кездесу бес ойыннан тұрады; мұнда әр ойын жеке есептеледі.
origin-congkak = Чонгкак Оңтүстік-Шығыс Азия аралдарында ойналады, оны сунгка, чонгклак, дакон деп те атайды. Дәстүрден үш жерде ауытқимыз: әдетте ол сағат тілі бағытымен таратылады, екі ойыншы көбіне қатар бастайды және «күйген» отаулармен келесі кезеңдері ойналады. Жалғыз бастаған ойыншы қарсыласы жүрмей тұрып жеңе алады, сондықтан ойын рейтингсіз.
origin-ayoayo = Айоайо — Нигериядағы йоруба халқының ойыны. Одан танымалырақ ayò ọlọ́pọ́n — Оваре ойыны. Әр жүріс пен әр ойын аяқталуы үшін 500 реттік шек пен қайталанғанда аяқтау ережесін өзіміз қостық.

origin-togyzkumalak = Тоғызқұмалақ — қазақ пен қырғыздың ойыны, Қырғызстанда «тогуз коргоол» деп аталады. Әр ойын аяқталуы үшін қайталанғанда аяқтау ережесін өзіміз қостық. Жартысынан көбін жинап жеңген соң да қатарларды жинаймыз, бұдан жеңімпаз өзгермейді.
origin-bestemshe = Бестемше — тоғызқұмалаққа туыс шағын қазақ ойыны. Әр ойын аяқталуы үшін қайталанғанда аяқтау ережесін өзіміз қостық. Жартысынан көбін жинап жеңген соң да қатарларды жинаймыз, бұдан жеңімпаз өзгермейді.
also-called = Басқа атаулары: { $names }.
origin-bohnenspiel = Боненшпильді Балтық және Пруссия немістері ойнаған, оны 1923 жылы Ян сипаттаған. Қайталанғанда аяқтау ережесін өзіміз қостық.
origin-al-manqala = Әл-манкала — Палестина мен Сирияның ойыны. Шексіз айнала беретін құмалақ дәстүр бойынша қақ бөлінеді, ал бізде жинап алынады. Қатары ұтып алудан босаған ойыншы да қалғанын жинап алады: бұл — біздің түсіндіруіміз.
origin-vai-lung-thlan = Вай лунг тлан — Үндістандағы мизо халқының ойыны, оны 1912 жылы Шекспир сипаттаған. Ерте аяқтау ережелерін өзіміз қостық.
origin-nam-nam = Нам-нам — Ганадағы акан халқының ойыны. Дәстүр бойынша ол отау ұту үшін бірнеше кезеңмен ойналады; мұнда кезең біреу. Жалғай тарату шегі мен ерте аяқтау ережелерін өзіміз қостық.
origin-hoyito = Ойито — Доминикан Республикасының ойыны. Ол бірнеше кезеңмен де ойналады; мұнда кезең біреу. Жалғай тарату шегі мен ерте аяқтау ережелерін өзіміз қостық. Көбіне екінші ойыншы жеңеді, сондықтан ойын рейтингсіз.
origin-endodoi = Эндодои — масаи халқының ойыны, тақтасының өлшемі әртүрлі болады. Жалғай тарату шегі мен ерте аяқтау ережелерін өзіміз қостық.
origin-pallanguzhi = Паллангули — жергілікті түрлері көп тамил ойыны. Дәстүр бойынша ол бірнеше кезеңмен ойналады; мұнда кезең біреу, ал құмалақ 1928 жылы Дураи жазып алғандай алтыдан. Жалғай тарату шегі мен ерте аяқтау ережелерін өзіміз қостық.

## House rules

house-rules = Жеке ереже
workshop-advice = Төрт сұрақтың қалағанына жауап бер. «Сақтау» ережеге бүкіл серверге ортақ атау береді.
workshop-changed = Бұл ереже **{ $name }** деп сақталған ережеден өзгеше.
workshop-known = Бұл — **{ $game }** ойынының ережесі.
workshop-code = Кез келген серверде `rules` өрісіне мынаны жаз: { $code }
workshop-board = Тақта
    .question = Тақта қандай болады?
workshop-sowing = Тарату
    .question = Құмалақ қалай таратылады?
workshop-capturing = Ұтып алу
    .question = Құмалақ қалай ұтып алынады?
workshop-end = Ойын соңы
    .question = Ойын қалай аяқталады?
workshop-more = Басқа өзгерістер
workshop-row-field = Әр отаудағы құмалақ, мысалы: 1,2,3,4,5,6
workshop-try = Байқап көру
workshop-copy = Шеберханама көшіру
workshop-author = Авторы: **{ $name }**
workshop-save-changes = Өзгерістерді сақтау
workshop-save-new = Жаңа етіп сақтау
workshop-remove-question = **{ $name }** ережесін осы серверден жояйын ба? Осы ережемен басталған ойындарда ол сақталады.
workshop-remove-yes = Иә, жой
fair = Ойын әділ ме?
fair-played = Күші тең компьютерлердің { $games } ойыны бойынша **болжам**: бастаушы **{ $score }%** ұпай жинайды, ойын әдетте { moves } ішінде бітеді, тең ойын үлесі — { $draws }%.
fair-proven = { $winner ->
    [first] **Дәлелденген:** мінсіз ойында бастаушы { $seeds } құмалақ айырмамен жеңеді.
    [second] **Дәлелденген:** мінсіз ойында екінші ойыншы { $seeds } құмалақ айырмамен жеңеді.
   *[nobody] **Дәлелденген:** мінсіз ойналса, ойын тең бітеді.
}
fair-differs = Адамдар да сол компьютерлер сияқты қателеседі, сондықтан ойындарың мінсіз ойыннан гөрі болжамға жақын болады.
fair-verdict = { $verdict ->
    [endless] Ойындары тым ұзақ, бірнеше секундта тексеру мүмкін емес.
    [over-at-once] ⚠️ Бұл ойын бастала сала бітеді.
    [never-scores] ⚠️ Қатарлар жиналғанға дейін ешкім ұпай алмайды.
    [first] ⚠️ Іс жүзінде бастаушы басым.
    [second] ⚠️ Іс жүзінде екінші ойыншы басым.
    [dull] ⚠️ Ойын тең, бірақ қызықсыз: көбі тең не тез бітеді.
   *[fair] ✅ Екі жақтың да жеңуге мүмкіндігі бар.
}
fair-nearby = Бір өзгеріс енгізсе, бастаушы { $score }% ұпай жинайды: { $change }.
fair-no-nearby = Мұны бір өзгеріспен түзетудің жолын таппадым.
fair-use = Сол өзгерісті енгізу
workshop-saved-by = Сақтаған: **{ $name }**. Шақыруда атауын `rules` өрісіне жаз.
workshop-removed = **{ $name }** жойылды. Осы ережемен басталған ойындарда ол сақталады.
refusal-rules-removed = Бұл ереже жойылған.
workshop-presets = Бір ойынды негізге алу
workshop-saved = Осы серверде сақталған
save = Сақтау
save-form = Осы ережені сақтау
save-form-field = Ереженің атауы
remove = Жою
challenge-anyone = Ашық шақыру

## Lessons

learners-friend = Досың
exercise-heading = { $game }, { $number }/{ $exercises }: { $title }
exercise-did = { $fell ->
    [own] Сен { $sowing } тараттың, соңғы құмалақ өзіңнің { $bowl } отауыңа түсті.
    [across] Сен { $sowing } тараттың, соңғы құмалақ қарсы қатардың { $bowl } отауына түсті.
   *[store] Сен { $sowing } тараттың, соңғы құмалақ қазаныңа түсті.
}
exercise-captured = { $fell ->
    [own] Сен { $sowing } тараттың, соңғы құмалақ өзіңнің { $bowl } отауыңа түсті де, { $seeds } құмалақ ұтып алдың.
   *[across] Сен { $sowing } тараттың, соңғы құмалақ қарсы қатардың { $bowl } отауына түсті де, { $seeds } құмалақ ұтып алдың.
}
exercise-wrong = Бұл емес, тағы бір байқап көр.
lesson-bao-notation = Жүріс отау мен бағыттауыш арқылы жазылады. Жұлдызша оның ештеңе ұтып алмайтынын білдіреді.
lesson-welcome = Қазанына көп құмалақ жинаған ойыншы жеңеді. Сенің қазаның атыңның жанында.
lesson-side = { $row ->
    [top] Жоғарғы қатар сенікі, ол солға қарай таратылады.
    [top-clockwise] Жоғарғы қатар сенікі, ол оңға қарай таратылады.
    [bottom-clockwise] Төменгі қатар сенікі, ол солға қарай таратылады.
   *[bottom] Төменгі қатар сенікі, ол оңға қарай таратылады.
}
lesson-other = Басқа ойынды үйрену
lesson-title = { $topic ->
    [sow] Тарату
    [large-bowl] Айналып шығу
    [full-lap] Толық айналу
    [relay] Жалғай тарату
    [go-again] Тағы жүру
    [fours] Төрттіктер
    [capture] Ұтып алу
    [count] Сан бойынша ұтып алу
    [run] Қатарынан ұтып алу
    [tuzdik] Тұздық алу
    [toll] Тұздыққа құмалақ салу
    [feed] Құмалақ беру
    [spare] Аяу
    [pass] Кезек өткізу
    [last-four] Соңғы төртеу
   *[finish] Аяқтау және санау
}
lesson-goal = { $topic ->
    [sow] **{ $bowl } батырмасын бас.**
    [large-bowl] **Құмалағы қарсы қатарға жететін жалғыз отауды тарат.**
    [full-lap] **Тақтаны толық айналып шығуға құмалағы жететін жалғыз отауды тарат.**
    [relay] **Жалғай таратуды бастайтын жүрісті тап.**
    [go-again] **Құмалағы қазаныңа дәл жететін отауды тап.**
    [fours] **Төрттік құрайтын жүрісті тап.**
    [capture] **Осылай ұтып алатын жүрісті тап.**
    [count] **Осылай ұтып алатын жүрісті тап.**
    [run] **Қатарынан ұтып алатын жүрісті тап.**
    [tuzdik] **Тұздық алатын жүрісті тап.**
    [toll] **Тұздығыңа құмалақ түсір.**
    [feed] **Құмалақ беретін жалғыз жүрісті жаса.**
    [spare] **Бәрін алып қоятындай жүрісті тауып, не болатынын көр.**
    [pass] **Досыңды кезегін өткізуге мәжбүрлейтін жүрісті тап.**
    [last-four] **Осындай аз құмалақ қалдыратын жүрісті тап.**
   *[finish] **Ойынды жеңіспен аяқтайтын жүрісті тап.**
}
course-done = Енді дайынсың. `/mancala computer` ойнап көр немесе досыңды шақыр: `/mancala challenge`.
course-short = Алғашқы ойынға қысқа нұсқасы қолайлы: { $settings }.
course-play-short = Қысқа ойын ойнау
course-variants = Сабақтың өз шағын тақтасы бар. Ойынның өлшемі мен шектеулерін кез келген тақтадағы «Ереже» батырмасы көрсетеді.
try-again = Қайталап көру

lesson-azigo-sow = Тарату
    .task = Бұл сабақта әр жақта сегіз отау бар. Төменгі қатар сенікі, оңға қарай таратасың. Құмалақ жалғыз болмаса, біреуі орнында қалады. **A батырмасын бас.**
    .praise = Бір құмалақ орнында қалып, төртеуі B, C, D және E отауларына түсті.
lesson-azigo-round = Айналып шығу
    .task = Тек өз қатарыңа таратасың. Соңғы отаудан кейін біріншісі келеді. **Құмалағы айналып A отауына жететін отауды тарат.**
    .praise = Құмалақтар H, A және B отауларына түсті. Қарсы қатарға олар ешқашан өтпейді.
lesson-azigo-capture = Ұтып алу
    .task = **E отауындағы құмалақты ұтып ал.**
    .praise = Ұтып алған құмалақтар қорыңа, яғни атыңның жанындағы қазанға түседі.
lesson-azigo-reserve = Қор
    .task = Енді жоғарғы қатар сенікі, ол H отауынан басталып, солға қарай таратылады. Сол бірінші отаудан бастап, қорыңнан қалағаныңша құмалақ тарата аласың. **«Қор» батырмасын басып, E отауындағы құмалақты ұтып алуға дәл жететіндей тарат.**
    .praise = Төрт құмалақ: H, G, F, E. Қарсы отаудағы құмалақ сенікі.
lesson-azigo-finish = Ойын соңы
    .task = Төменгі қатар қайтадан сенікі. Қатарында да, қорында да құмалағы қалмаған ойыншы жеңіледі. **Досыңның соңғы құмалақтарын ал.**
    .praise = Жеңдің. Ал ойындардың көбі жүріс шегіне жеткенде бітеді: онда қатары мен қорында құмалағы көбі жеңеді.

## Settings

settings-title = Баптауларың
settings-board = Тақта: { $state }
settings-notifications = Хабарламалар: { $state }
settings-still = қозғалмайтын сурет
settings-everywhere = Бұлар барлық серверде қолданылады. Сенің көрінісің өз тақтаңа, ол жоқ болса ортақ тақтаға қолданылады.
state-on = қосулы
state-off = өшірулі
switch-reminders = Еске салу
    .about = баяу ойын сені күтіп тұрғанда не аяқталғанда хабар келеді
switch-turn-pings = Кезек хабары
    .about = кезегің келе сала хабар келеді
switch-text-board = Мәтіндік тақта
    .about = ойындарыңда сурет жанында құмалақ саны мәтінмен жазылады
switch-turn-board = Тақтаны бұру
    .about = адаммен ойнағанда кезегі келген ойыншының қатары төменде тұрады
switch-data-saver = Трафик үнемдеу
    .about = ойындарың суретсіз, тек мәтінмен өтеді
switch-moving-board = Қимылды тақта
    .about = әр кезек бір-бірден таратылады, бүкіл ойынға уақыт берілмесе
switch-dms = Жеке хатқа тақта
    .about = баяу ойындағы әр кезегің өз тақтаңмен келеді
dms-offer = Келесі жолы әр кезегіңді жіберіп тұрайын ба? Ол жеке хатқа, сенің жағыңнан көрінетін тақтамен келеді. Бір-ақ рет сұраймын; бұл `/mancala settings` ішінде де бар.
dms-hello = Баяу ойындардағы кезектерің осында келеді. `/mancala settings` арқылы тоқтатуға болады.
dms-stopped = { $you }, ойының туралы жеке хат жібере алмадым (қарсылас: **{ $opponent }**), сондықтан жеке хаттағы тақта өшірілді.
refusal-dms-closed = Саған жеке хат жібере алмадым, сондықтан тақталарың өз арналарында қалады. Ортақ серверіміздің құпиялық баптауларында жеке хатқа рұқсат беріп, қайта көр.
refusal-dm-failed = Discord қазір жеке хаттарымды қабылдамай тұр, сондықтан ештеңе өзгерген жоқ. Бір минуттан соң қайта көр.
refusal-pool-off = Бот иесі қарсылас іздеуді өшіріп қойған. `/mancala challenge` және `/mancala computer` әлі де істейді.
refusal-barred = Бот иесі сені алаңнан шеттетті. Онымен қалай байланысу керегі `/mancala help` ішінде жазылған.
refusal-pool-dms-closed = Саған жеке хат жібере алмадым, ал тақталарың сонда келуі керек, сондықтан қарсылас іздемеймін. Ортақ серверіміздің құпиялық баптауларында жеке хатқа рұқсат беріп, қайта көр.
refusal-not-rated = Алаңда тек рейтингтік ойындар ойналады, ал бұл ойын рейтингсіз. `/mancala challenge` арқылы кез келгенін ойнай аласың.
refusal-pool-private = Алаңдағы ойын ешқашан арнада жарияланбайды.
refusal-avoided = Онымен енді ешқашан жұптамауды сұрағансың.
refusal-in-quick-game = Жылдам ойының жүріп жатыр. Алдымен соны аяқта: тақтаны `/mancala board` көрсетеді.
refusal-rematch-asked = Қайта ойнауды ұсынып қойғансың. `/mancala find` жаңа қарсылас іздейді.
my-side = Менің жағым
export = Деректерім көшірмесі
export-ready = Сен туралы сақтағанымның бәрі осы. Уақыт 1970 жылдан бергі секундпен берілген.
export-part = Ойындарың бір файлға сыймайды. Жалғасы үшін батырманы бас. Уақыт 1970 жылдан бергі секундпен берілген.
export-last = Бұл — деректеріңнің соңғы файлы.
export-description = Сенің деректерің
forget = Мені ұмыт
forget-question =
    Сені барлық жерде ұмытайын ба? Аяқталмаған ойындарыңда берілген болып саналасың, шақыруларың жабылады, ID нөмірің мен есімдерің жазбаларымнан өшеді. Рейтингтерің де жойылады. Мұны кері қайтару мүмкін емес.
    -# Discord желісіне жіберілген хабарламалар сол жерде қалады. Алаңда ойнаған болсаң, шағым түсуі мүмкін болғандықтан, ID нөміріңнің хеші сол ойындармен бірге 30 күн сақталады.
forget-yes = Иә, мені ұмыт
forget-failed = Жазбаларыма қол жеткізе алмадым, сондықтан бір бөлігі ғана орындалған болуы мүмкін. Сәлден соң батырманы қайта басшы.
forgotten-already = Сені енді танымаймын, ұмытатын ештеңе қалмады.
forgotten = Дайын: { $games } ойында берілдің, енді сені танымаймын. Жаңа ойыншы болып оралсаң, қуанамын.

## Moderation

pairing = { $south } – { $north }
cancelled = Бұл басудан ештеңе өзгермеді.
abort-which = Қай ойынды тоқтатайын? Бұлар — ең соңғылары; тізімді `player` тарылтады.
abort-nothing = Тоқтататын ойын жоқ.
abort-question = **{ $south }** және **{ $north }** арасындағы ойынды тоқтатайын ба? Ол нәтижесіз аяқталады, қайта жалғастыруға болмайды.
abort-yes = Иә, тоқтат
aborted = Ойын нәтижесіз тоқтатылды.
void-which = Қай нәтиженің күшін жояйын? Бұлар — ең соңғылары; тізімді `player` тарылтады.
void-question = **{ pairing }** нәтижесінің күшін жояйын ба? { $result } Маусым рейтингтері онсыз қайта есептеледі. Мұны кері қайтару мүмкін емес.
void-yes = Иә, күшін жой
void-all = Бар нәтижесін жою
void-all-question = **{ $name }**: осы ойыншының барлық маусымдағы барлық рейтингтік ойыны мен жарыс нәтижесінің күшін жояйын ба? Рейтингтер мен жарыс кестелері оларсыз қайта есептеледі. Мұны кері қайтару мүмкін емес.
void-all-yes = Иә, бәрінің күшін жой
voided = { $results } нәтиженің күші жойылып, рейтингтер қайта есептелді.
unrank-which = Кімді рейтинг кестесінен шығарайын? Бұлар — ең үздіктері; `player` кез келген адамды есімі не ID нөмірі бойынша табады.
pick-a-player = Ойыншы таңда
unrank-question = **{ $name }** рейтинг кестесінен шығарылсын ба? Барлық нәтижесі сақталады, келесі рейтингтік ойынынан кейін кестеге оралады.
unrank-yes = Иә, шығар
unranked = **{ $name }** келесі рейтингтік ойынына дейін кестеден шығарылды.
season-question = №{ $season } маусымды аяқтайын ба? Бәрі қайтадан 1500 рейтингтен бастайды, ал ескі кесте рейтинг бөлімінде қалады.
season-yes = Иә, жаңа маусым баста
season-begun = №{ $season } маусым басталды.
default-rules = Осы сервердің әдепкі ережесі: **{ $game }**.
default-rules-unrated = Осы сервердің әдепкі ережесі: **{ $game }**. Бұл ережедегі ойындар рейтингсіз.
erase-question = Осы сервердің ойындарын (аяқталмағандарын да), рейтингтерін, маусымдарын, сақталған ережелері мен ойыншыларын өшірейін бе? Мұны кері қайтару мүмкін емес.
erase-yes = Иә, бәрін өшір
erased = Осы сервер үшін сақтағанымның бәрі өшірілді.
message-erased = Бұл жабылды: модератор осы сервердің деректерін өшірді.

## Help

help =
    ### Достармен манкала
    Өз отауыңның бірін таңда: оның құмалақтары тақтаны айнала бір-бірден таратылады. Қазанында құмалағы көбі жеңеді.
    `/mancala play` ойындарың, ашық шақырулар, жаңа ойын
    `/mancala learn` екі минуттық сабақ
    `/mancala board` ойыныңды арнаның төменіне әкеледі

help-play =
    {"**"}Ойна**
    `/mancala play` ойындарың, ашық шақырулар, жаңа ойын
    `/mancala challenge` досыңды не кез келген адамды шақыру
    `/mancala find` кез келген серверден қарсылас табу
    `/mancala computer` үйренушіден мінсізге дейін бес деңгей
    `/mancala crowd` әр жүріске бүкіл арна дауыс береді
    `/mancala board` ойыныңды арнаның төменіне әкеледі
    `/mancala puzzle` күн сайын жаңа жұмбақ
    -# Тақтадағы «Тағы» арқылы тең ойын ұсынуға, жүріс қайтаруды сұрауға не берілуге болады.
    .label = Ойна

help-learn =
    {"**"}Үйрен**
    `/mancala learn` екі минуттық сабақ
    `/mancala rules` Манкала, Оваре, Тоғызқұмалақ және басқалар
    `/mancala study` кез келген позиция не ойын, әр жүрісімен
    `/mancala train` өз қателерің жаттығу түрінде
    `/mancala house-rules` өз ережеңді ойлап тап
    .label = Үйрен

help-climb =
    {"**"}Өрле**
    `/mancala tournament` келесі ойының және жарыс кестесі
    `/mancala leaderboard` осы сервердің кестесі
    `/mancala profile` рейтинг пен нәтижелер
    `/mancala history` ескі ойындарды қайта көру және талдау
    `/mancala settings` тіл, еске салу, деректерің
    .label = Өрле

help-moderator =
    {"**"}Басқар**
    `/mancala-admin tournament` өздігінен жүретін жарыс ашады
    `/mancala-admin leaderboard` жаңарып тұратын кесте жариялайды
    `/mancala-admin puzzle` мұнда күнде жұмбақ жариялайды
    `/mancala-admin abort` ойынды тоқтатады
    `/mancala-admin void` нәтижелердің күшін жояды
    `/mancala-admin unrank` ойыншыны кестеден шығарады
    `/mancala-admin season` жаңа маусым бастайды
    `/mancala-admin rules` әдепкі ережені орнатады
    `/mancala-admin language` сервер тілін орнатады
    `/mancala-admin erase` сервер деректерін өшіреді
    .label = Басқар

## When something has gone wrong

database-failed = Жазбаларыма қол жеткізе алмадым, сондықтан ештеңе өзгермеді. Сәлден соң қайталап көрші.
broke = Менің тарапымнан бір қате кетті. Ойының сақтаулы; қайталап көрші.
no-files = Discord мұнда менен файл қабылдамайды. Басқа серверде немесе маған жеке хабарламада қайталап көр.
was-slow = Күттіргеніме кешір. Міне, дайын.
too-slow-for-a-form = Пішінді ашып үлгермедім. Қайта басшы.

## Refusals

refusal-unreadable = Мұны түсінбедім. Ойыныңды `/mancala board`, қалғанын `/mancala help` көрсетеді.
refusal-no-such-game = Менде бұл ойынның жазбасы жоқ. Жаңасын бастау үшін: `/mancala challenge`.
refusal-damaged = Бұл ойынның жазбасы бүлінген, оны көрсету де, жалғастыру да мүмкін емес. Жаңасын бастау үшін: `/mancala challenge`.
refusal-busy = Қазір жұмысым тым көп, ештеңе өзгермеді. Сәлден соң қайталап көрші.
refusal-too-much-at-once = Бірден тым көп нәрсе сұрадың, сондықтан мұны өткізіп жібердім. Қалғандарына жауап келген соң қайталап көр.
refusal-too-many-files = Саған жаңа ғана көп үлкен файл жібердім. Бірнеше минуттан соң қайталап көр.
refusal-in-hand = Істеп жатырмын. Алғашқы басқаныңа жауап қазір келеді.
refusal-challenged-self = Өзіңді шақыра алмайсың. Досыңды көрсет, ашық шақыру үшін `opponent` өрісін бос қалдыр немесе `/mancala computer` ойнап көр.
refusal-challenged-bot = Басқа боттар менің батырмаларымды баса алмайды. Адамды көрсет немесе `/mancala computer` ойнап көр.
refusal-own-challenge = Бұл — өз шақыруың. Жауап күт, ал өзгерту не кері алу үшін «Өзгерту» батырмасын бас.
refusal-not-your-challenge = Бұл шақыру басқа адамға арналған. Өзің шақыру үшін: `/mancala challenge`.
refusal-not-challenger = Шақыруды иесі ғана кері ала алады не шарттарын өзгерте алады.
refusal-open-to-all = Бұл шақыру бәріне ашық, одан бас тартудың қажеті жоқ.
refusal-just-challenged = Бұл шақыруды жаңа ғана жасадың, ол әлі ашық.
refusal-just-started = Бұл ойынды жаңа ғана бастадың. Оны `/mancala board` көрсетеді.
refusal-hidden = Мұнда Discord мұны тек саған көрсетеді, басқа ешкім көрмейді. Жазуға және сыртқы қолданбаларды пайдалануға рұқсатың бар арнада немесе досыңмен жеке хабарламада байқап көр.
refusal-too-many-challenges = Сенде { $most } ашық шақыру бар, бұдан көп болмайды. Әуелі біреуін кері ал.
refusal-too-many-games = Сенде { $most } аяқталмаған ойын бар, бұдан көп болмайды. Әуелі біреуін аяқта; тізімі: `/mancala board`.
refusal-challenger-too-busy = Шақырушыда { $most } аяқталмаған ойын бар, бұдан көп болмайды. Біреуі біткенде қайталап көр.
refusal-spectator = Бұл ойында сен көрерменсің. Өз ойыныңды бастау үшін: `/mancala challenge`.
refusal-not-your-turn = Кезегің әлі келген жоқ.
refusal-your-move = Кезек сенде, бір отауды таңда. Сонда келгенің белгілі болады.
refusal-forfeited = Бұл ойында келмегенің үшін жеңілдің. Әрі қарай не боларын `/mancala tournament` көрсетеді.
refusal-moved-on = Ойын ілгерілеп кетті, сондықтан бұл басудан ештеңе өзгермеді. Қазіргі жағдай тақтада тұр.
refusal-game-over = Бұл ойын аяқталған.
refusal-game-not-over = Бұл тек аяқталған ойындарға арналған.
refusal-not-a-number = «{ $typed }» құмалақ саны емес. Санды цифрмен жаз, мысалы, 3.
refusal-no-open-games = Мұнда аяқталмаған ойының жоқ. Бастау үшін: `/mancala challenge` немесе `/mancala computer`.
refusal-brought-already = Осы кезекте тақтаны бір рет көшірдің, ал қарсыласыңның уақыты жүріп жатыр. Ол жүрген соң қайта көшіре аласың.
refusal-no-hints = Кеңес тек компьютерге қарсы ойында беріледі.
refusal-no-moves-yet = Әлі бірде-бір жүріс жасалмады.
refusal-own-offer = Бұл — өз ұсынысың. Жауап күт немесе оны кері алу үшін «Қабылдамау» батырмасын бас.
refusal-offer-pending = Тақтада бір ұсыныс тұр. Әуелі соған жауап берілуі керек.
refusal-offered-already = Бұл позицияда ұсыныс жасап қойдың. Келесі жүрістен кейін тағы ұсына аласың.
refusal-offers-used-up = { $most } ұсынысың қабылданбады, бір ойында бұдан көп ұсынуға болмайды.
refusal-nothing-to-take-back = Әлі жүрген жоқсың, қайтаратын ештеңе жоқ.
refusal-rematch-offered = Қайта ойнау ұсынылып қойған. Оны төменнен ізде немесе `/mancala challenge` қолдан.
refusal-rematch-begun = Ол қайта ойын басталып қойған. `/mancala board` ойындарыңды көрсетеді, `/mancala challenge` жаңасын бастайды.
refusal-rematch-there = Ол ойын өткен жерге жаза алмаймын. Қайта ойнауды сондағы тақтадан ұсын.
rematch-posting = Қайта ойнау ұсынысыңды мына арнаға жіберіп жатырмын: { $channel }
refusal-shared-already = Бұл ойынның анимациясы жарияланып қойған.
refusal-opponent-gone = Қарсыласың енді жазбаларымда жоқ. Жаңа ойын бастау үшін: `/mancala challenge`.
refusal-no-random-start = Бұл ережелерде кездейсоқ бастау жоқ. `start` көрсетпе немесе басқа ойын таңда.
refusal-no-level-start = Тең тақталар тек әдеттегі өлшемдегі `mancala` мен `kalah` үшін дәлелденген.
refusal-large-handicap = Бұл ойында `handicap` екі жаққа да ең көбі { $most }.
refusal-needs-server = Ол үшін бот қосылған сервер керек. Мұнда рейтингсіз ойнай бересің.
refusal-bot-missing = Бұл серверде менің командаларым бар, бірақ боттың өзі жоқ, сондықтан еске сала алмаймын, тақтаны өзім жаңарта алмаймын, жарыс өткізе алмаймын және күн жұмбағын жариялай алмаймын. Manage Server рұқсаты бар адам ботты қоса алады: <{ $link }>
refusal-not-moderator = Бұл модераторларға арналған: Manage Server рұқсаты керек.
refusal-not-host = Бұл ұйымдастырушылар мен модераторларға арналған: Manage Events немесе Manage Server рұқсаты керек.
refusal-no-such-entrant = Ол адам бұл турнирде жоқ.
refusal-removed = Ұйымдастырушы сені бұл турнирден шығарды.
refusal-not-author = Бұл ережені авторы немесе модератор ғана өзгерте не жоя алады.
refusal-default-rules = Бұл — сервердің әдепкі ережесі, сондықтан оны модератор ғана өзгерте алады. Өз ережеңді жаңа атаумен сақтай аласың.
rules-bad-row = «{ $typed }» қатар емес. 0–12 аралығындағы 1–20 сан жаз, бәрі бірдей нөл болмасын, мысалы, row=1,2,3,4,5,6.
rules-row-and-size = Не row, не bowls пен seeds мәнін көрсет: әркелкі қатардың өз сандары бар.
rules-bad-code = «{ $typed }» толық код емес. Оны қайта көшір.
refusal-bad-name = Атауда 1–{ $most } таңба болуы керек. Басқасын жазу үшін «Сақтау» батырмасын бас.
refusal-name-is-rules = Бұл атаудың өзі ереже ретінде оқылады. Басқасын жазу үшін «Сақтау» батырмасын бас.
refusal-name-taken = Бұл серверде осылай аталатын ереже бар. Басқасын жазу үшін «Сақтау» батырмасын бас.
refusal-too-many-house-rules = Бұл серверде { $most } ереже сақталған, бұдан көп болмайды. Әуелі біреуін жой.
refusal-nothing-to-void = Күшін жоятын рейтингтік нәтиже жоқ.
refusal-nobody-ranked = Рейтинг кестесінен ондай ойыншы таппадым.
refusal-unfinished = Бастап едім, жазбаларыммен байланыс үзілді. Байланыс орнағанда өзім аяқтаймын.
refusal-study-gone = Бұл зерттеу тақтасының мерзімі бітті: бір апта қолданылмаған тақта жабылады. Жаңасын `/mancala study` немесе «Талдау» ашады.
refusal-still-playing = Бұл позиция адаммен ойнап жатқан ойыныңнан алынған. Оны ойын біткен соң зертте.
refusal-still-puzzling = Бұл әлі шешіп бітпеген жұмбағыңның жауабын ашып қояды. Бүгінгі жұмбақ: `/mancala puzzle`.
refusal-other-line = Содан бері басқа нұсқаны байқап көрдің. Зерттеу тақтасынан қайта сұра.
refusal-exercise-gone = Бұл жаттығу енді жоқ. `/mancala train` басқасын ашады.
refusal-no-clear-mistake = Мұқият қарағанда, бұл ойында қазір байқап көретін анық қатеңді таппадым.
refusal-no-best-move = Онда бірде-бір жүріс басқасынан анық жақсы емес, сондықтан табатын ештеңе жоқ.
refusal-position-shared = Бұл позициямен осында бөлісіп қойғансың.
refusal-share-gone = Бұл позицияға енді жауап қабылданбайды.
refusal-channel-has-crowd = Бұл арнада көпшілік ойнап жатыр: { $link }
refusal-no-such-vote = «{ $typed }» `vote` үшін жарамайды. Уақытты бірлігімен, `15s` пен `1d` аралығында бер, мысалы `30s` не `5m`.
refusal-teams-have-no-level = `teams` болса, компьютер ойнамайды, сондықтан `level` көрсетпе.
refusal-vote-closed = Ол дауыс беру жабылды, сондықтан бұл дауыс есептелмейді. Тақта бірнеше секундта келесісін көрсетеді.
refusal-other-team = Сен басқа командадасың. Соның кезегінде дауыс бере аласың.
refusal-not-starter = Бұл ойынды тек оны бастаған адам немесе модератор тоқтата алады.
refusal-crowd-is-playing = Бұл позиция көпшілік ойнап жатқан ойыннан. Оны ойын біткен соң зертте.
refusal-no-more-puzzles = Барлық жаттығу жұмбағын көріп шықтың. Ертең жаңа күн жұмбағы шығады.
refusal-puzzle-shared = Бұл нәтижемен бөлісіп қойғансың.
refusal-card-shared = Бұл ережелер осында соңғы он минутта жарияланып қойған.
refusal-no-such-zone = «{ $typed }» деген уақыт белдеуін білмеймін. Жақын ірі қаланы, `UTC+1` сияқты ығысуды немесе сағатыңдағы қазіргі уақытты жаз.
refusal-which-zone = «{ $typed }» уақыт белдеуін нақты анықтамайды. `zone` ішіне біреуін жаз: { $choices }.
refusal-cannot-post = Мұнда тақтаны өзім жариялай алмаймын. Маған View Channel, Send Messages және Attach Files рұқсаттары керек, әрі бұл жер жабық тармақ болмауы тиіс.
refusal-no-such-time = «{ $typed }» дегенді уақыт ретінде оқи алмадым. Мысалы, `90m`, `20:00` немесе «жұма 20:00» деп жаз, не Discord уақыт белгісін қой.
refusal-time-too-far = Бұл уақыт тым алыс. Ең көбі — { $most } күн.
refusal-which-time = Ештеңе жарияланбады. Керек уақытты `starts` ішіне жазып, пәрменді қайтала.
doubt-wait-or-clock = Бұл күту мерзімі ме, әлде тәулік уақыты ма?
doubt-date = Бұл күнді екі түрлі оқуға болады. Қайсысы күн, қайсысы ай?
doubt-zone = Бірнеше уақыт белдеуі осылай аталады. Қайсысы керек?
doubt-span = Мұнда екі уақыт бар, ал маған тек басталуы керек. Ол қашан?
doubt-half-of-day = Бұл түске дейін бе, әлде түстен кейін бе?
doubt-hour = Сағат нешеде? Уақытты толық жаз.
doubt-night = Бұл сол күннің алдындағы түн бе, әлде одан кейінгі түн бе?
doubt-week = Бұл осы аптада ма, әлде келесі аптада ма?
doubt-weekday = Бұл күн аптаның басқа күніне түседі. Қайсысы керек?
doubt-clocks-change = Сол кезде сағат ауыстырылады да, бұл уақыт не болмайды, не екі рет келеді. Қайсысы керек?
doubt-past = Бұл уақыт өтіп кетті. Қашан бастағың келеді?
refusal-long-tournament-name = Жарыс атауы { $most } таңбадан аспауы керек.
refusal-too-many-tournaments = Бұл серверде { $most } ашық жарыс бар, бұдан көп болмайды. Әуелі біреуін тоқтат.
refusal-no-tournament = Мұнда жарыс таппадым. Модератор оны `/mancala-admin tournament` арқылы аша алады.
refusal-tournament-over = Бұл жарыс аяқталған.
refusal-tournament-full = Бұл жарыста { $most } ойыншы бар, бұдан көп болмайды.
refusal-last-round = Соңғы айналым басталып кетті, енді қосылуға кеш.
refusal-field-closed = Бұл форматта жарыс басталған соң жаңа ойыншы қабылданбайды.
refusal-knocked-out = Сен бұл жарыстан шығып қалдың.
refusal-rounds-are-fixed = `rounds` швейцарлық жүйеге арналған. Басқа форматтарда айналым саны ойыншы санына байланысты.
refusal-arena-options = Аренаға `blitz` не `10+5` сияқты жылдам `pace` керек, ал `rounds`, `games`, `pause` болмайды.
refusal-minutes-of-arena = `minutes` тек аренада болады.
refusal-cannot-mention = Бұл рөлді өзің атап өте алмайсың немесе ол барлығын қамтиды, сондықтан ештеңе жарияланбады.
refusal-bot-cannot-mention = Бұл рөлге хабар жібере алмаймын, сондықтан ештеңе жарияланбады. Оны бәріне атауға рұқсат ет немесе маған осында барлық рөлді атауға рұқсат бер.
refusal-too-late-to-leave = Бұл ойында жүріс жасап қойдың, енді тек беріле аласың. Келесі ойында алғашқы жүрісіңе дейін шыға аласың.
refusal-no-such-pace = «{ $typed }» дегенді уақыт бақылауы ретінде оқи алмадым. `blitz`, `live`, `daily` не `relaxed` деп жаз; немесе минут пен секундты (`1+0` – `180+180`), не бір жүріске берілетін күн санын (`1d` – `14d`) көрсет.
refusal-which-pace = «{ $typed }» минут па, күн бе, белгісіз. Уақыт бақылауын `pace` ішінде толық жаз: { $choices }.
refusal-not-entered = Сен бұл жарысқа қатыспайсың, сондықтан ештеңе өзгермеді.
refusal-too-few-to-start = Бастау үшін кемінде екі ойыншы керек.
refusal-no-take-backs = Жарыста жүрісті қайтаруға болмайды.
refusal-not-beaten = Бұл енді қуып жете алмайтын ойыншыға арналған. Берілу үшін «Тағы» батырмасын бас.
refusal-no-such-season = Бұл серверде ондай маусым жоқ.

illegal-game-over = Бұлай жүруге болмайды: ойын аяқталған.
illegal-no-such-bowl = Бұлай жүруге болмайды: бұл тақтада { $bowl } отауы жоқ.
illegal-empty-bowl = Бұлай жүруге болмайды: { $bowl } отауы бос.
illegal-must-feed = Бұлай жүруге болмайды: қарсы қатар бос, жүріс оған жетуі керек.
illegal-must-leave-seed = Бұлай жүруге болмайды: қарсы қатар бос, жүріс онда құмалақ қалдыруы керек.
illegal-no-reserve = Бұлай жүруге болмайды: қордан тарату тек Азиго ойынында бар.
illegal-empty-reserve = Бұлай жүруге болмайды: қор бос.
illegal-reserve-holds = Бұлай жүруге болмайды: кемінде 1 құмалақ тарат, бірақ қордағы { $seeds } құмалақтан асырма.

rules-blank = Ережені ата: { $choices }.
rules-unknown = «{ $typed }» деген ереже жоқ; мыналарды байқап көр: { $choices }.
rules-unknown-setting = { $game } ойынында «{ $typed }» баптауы жоқ; барлары: { $choices }.
rules-no-value = «{ $typed }» орнында баптау мен оның мәні тұруы керек, мысалы, bowls=8.
rules-not-between = { $setting } мәні «{ $typed }» емес, { $least }–{ $most } аралығындағы сан болуы керек.
rules-not-even = { $setting } мәні «{ $typed }» емес, { $least }–{ $most } аралығындағы жұп сан болуы керек.
rules-not-among = { $setting } мәні «{ $typed }» емес, { $choices } болуы керек.
rules-twice = { $setting } екі рет, әртүрлі мәнмен берілген.

## The commands' descriptions, and their options'

option-rules = Ойын, осында сақталған атау немесе ереже, мысалы: kalah seeds=6
option-bowls = Әр қатардағы отау саны
option-seeds = Ойын басында әр отаудағы құмалақ саны
option-start = Бастапқы тақта: әдеттегі, кездейсоқ немесе тең
option-handicap = Қарсыласқа берілетін дән; нөлден төмен болса, саған
option-pace = Уақыт бақылауы, мысалы: blitz, 7+3 не 3d; көрсетілмесе, бір жүріске бір апта
option-zone = Қала, UTC+1 немесе сағатыңдағы қазіргі уақыт; әдепкіде — сервердің белдеуі
option-whose = Кімдікі; көрсетілмесе, өзіңдікі
choice-pace = { $name ->
    [blitz] блиц: { $pace }
    [live] тікелей: { $pace }
    [daily] күнделікті: { $pace }
   *[relaxed] асықпай: { $pace }
}
choice-first = { $first ->
    [me] мен
    [opponent] қарсылас
   *[random] жеребе
}

command-mancala = Манкала ойна
command-on-member = Манкалаға шақыру
command-mancala-play = Осыдан баста: ойындарың, ашық шақырулар, дос немесе компьютер
command-mancala-find = Кез келген серверден күші өзіңмен шамалас қарсылас тап
    .rules = Кез келген рейтингтік ойын
    .pace = Уақыт шегі; көрсетілмесе, бір жүріске бір күн
command-mancala-challenge = Досыңды не кез келген адамды ойынға шақыр
    .start = { option-start }
    .handicap = { option-handicap }
    .opponent = Кіммен ойнайсың; көрсетілмесе, кез келген адам қабылдай алады
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .rated = Рейтингке есептеле ме; көрсетілмесе, иә
    .first = Кім бастайды; біреуді таңдасаң, ойын рейтингсіз болады
    .games = Кезекпен орын ауысып, осынша ойыннан тұратын матч ойна
command-mancala-computer = Компьютермен ойна: үйренушіден мінсізге дейін
    .start = { option-start }
    .handicap = { option-handicap }
    .level = Компьютердің деңгейі; көрсетілмесе, оңай
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .first = Кім бастайды; көрсетілмесе, сен
command-mancala-crowd = Әр жүріске бүкіл арна дауыс береді
    .rules = { option-rules }
    .level = Компьютердің деңгейі; көрсетілмесе, оңай
    .teams = Компьютерсіз, екі команда өзара ойнайды
    .vote = Әр дауыс берудің ұзақтығы, 15s–1d; көрсетілмесе, екі минут
command-mancala-board = Ойыныңды осы арнаның төменіне әкел
command-mancala-puzzle = Жеңіс әкелетін жүрісті тап: күн сайын жаңа позиция
    .rules = Манкала, Азиго, Оваре немесе Тоғызқұмалақ; көрсетілмесе, сервердің ойыны
command-mancala-train = Өз ойындарыңда қателескен жерлерді қайта байқа
    .rules = { option-rules }
command-mancala-tournament = Жарыстағы келесі ойыныңды және кестені көр
command-mancala-leaderboard = Осы сервердің рейтингтерін көр
command-mancala-profile = Рейтингті, оның графигін және нәтижелерді көр
    .player = { option-whose }
command-mancala-history = Аяқталған ойындарды ашып, қайта көр және талда
    .player = { option-whose }
command-mancala-study = Ойынды не позицияны қадамдап қарап, әр жүрістің бағасын біл
    .rules = { option-rules }
    .position = Бастапқы позиция, мысалы: 4,4,4,4,4,4/4,4,0,5,5,5 0/1 south
    .moves = Кез келген нотациядағы жүрістер, мысалы: C F A, не FfBe, не 1. 87 87
    .file = Ашылатын жазба: Оваре үшін .ogn немесе PlayOK үлгісіндегі Тоғызқұмалақ
command-mancala-rules = Кез келген ойынның ережесін оқы
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-learn = Екі минутта ойнауды үйрен
    .rules = { option-rules }
command-mancala-house-rules = Ереже ойлап тауып, осы серверге сақта
    .rules = { option-rules }
command-mancala-settings = Тілің, еске салу, мәтіндік тақта және деректерің
command-mancala-help = Боттың не істей алатынын көр

command-mancala-admin = Осы сервердегі манкаланы басқар
command-mancala-admin-tournament = Осы арнада жарыс өткіз
    .minutes = Аренаның ұзақтығы; көрсетілмесе, 45
    .start = { option-start }
    .name = Жарыстың атауы
    .rules = { option-rules }
    .pace = Уақыт бақылауы, мысалы: 7+3 не 3d; көрсетілмесе, блиц
    .starts = Мысалы: 2 сағаттан соң, жұма 20:00; көрсетілмесе, 15 минуттан, баяу қарқында бір күннен соң
    .rounds = Швейцарлық жүйедегі айналым саны; көрсетілмесе, ойыншы санына қарай
    .games = Әр жұптың ойын саны; көрсетілмесе, орын ауысып 2 ойын
    .weekly = Апта сайын қайталансын ба
    .zone = { option-zone }
    .format = Көрсетілмесе, швейцарлық жүйе
    .pause = Айналымдар арасындағы үзіліс; көрсетілмесе, үзіліссіз
    .role = Жарыс жарияланғанда атап өтілетін рөл
command-mancala-admin-leaderboard = Осы арнада өздігінен жаңарып тұратын рейтинг кестесін жарияла
command-mancala-admin-puzzle = Осы арнаға күн сайын жұмбақ жарияла немесе оны тоқтат
    .hour = Тәуліктің қай сағатында; көрсетілмесе, 9
    .zone = { option-zone }
command-mancala-admin-abort = Ойынды нәтижесіз тоқтат
    .player = Тек осы ойыншының ойындарын көрсету
command-mancala-admin-void = Бір нәтиженің не ойыншының бар нәтижесінің күшін жойып, рейтингті түзет
    .player = Тек осы ойыншының нәтижелерін көрсету
command-mancala-admin-unrank = Ойыншыны нәтижелерін сақтай отырып, рейтинг кестесінен шығар
    .player = Кімді; көрсетілмесе, кестенің басынан таңдайсың
command-mancala-admin-season = Жаңа маусым баста
command-mancala-admin-rules = Шақырудың әдепкі ережесін көр немесе орнат
    .start = { option-start }
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-admin-language = Осы сервердегі тақта, кесте және хабарламалар тілін таңда
command-mancala-admin-erase = Осы сервер үшін сақталғанның бәрін өшір

## Bao and Ô ăn quan

game-bao = Бао
    .blurb = суахили халқының төрт қатарлы ойыны
game-kujifunza = Бао ла кужифунза
    .blurb = үйренушілерге арналған Бао: бар құмалақ тақтада (рейтингсіз)
game-o-an-quan = О ан куан
    .blurb = вьетнам ойыны: кез келген бағытта таратып, мандариндерді ұтып ал
setting-young =
    .meaning = { $value ->
        [taken] мандаринді құмалақ санына қарамай ұтып алуға болады
       *[spared] құмалағы бестен аз мандарин ұтып алынбайды
    }
rules-no-settings = { $game } ойынында өзгертетін баптау жоқ.
# On a button, after the bowl's name and an arrow. Keep them short.
way = { $way ->
    [left] солға
    [right] оңға
    [left-end] сол шет
   *[right-end] оң шет
}
way-stop = үйде тоқтау
way-safari = үйден жалғау
way-menu = Отау мен бағытты таңда
# $steps is a chain of bowls, such as "A7 → B5 → a4 (−3)".
way-route = Тарату реті: { $steps }.
bao-task = { $task ->
    [add-capture] Қордан бір құмалақ қосып, ұтып ал.
    [add-choose] Қордан бір құмалақ қосып, ұтып ал. Ұтқан құмалақты қай шеттен тарататыныңды таңда.
    [add] Ұтып алу мүмкін емес: қордан бір құмалақ қосып, сол отауды тарат.
    [capture] Ұтып алуға болады, демек ұтып алу міндетті.
   *[sow] Ұтып алу мүмкін емес: бір отауды кез келген бағытта тарат.
}
house-lost = { $name } үйінен айырылды.
came-home = Жүріс үйде тоқтады.
blocked = { $bowl } отауы бір жүріске бұғатталды.
mandarin-taken = Оның ішінде құны 10 болатын мандарин бар.
mandarin-young = Мандариннің құмалағы бестен аз, сондықтан ол ұтып алынбайды.
refilled = { $name } бос қатарды толтыру үшін 5 құмалақ төлейді.
finish-empty-front = { $name } жағындағы алдыңғы қатар бос.
finish-no-move = { $name } жүріс жасай алмайды.
finish-empty-ends = Екі шет те бос.
finish-cannot-refill = { $name } жағындағы қатар бос, ал оны толтыруға қазандардағы құмалақ жетпейді.
description-houses = Үйлер: { $bowls }.
description-ends = Сол шет: { $left }, оң шет: { $right }. M — мандарин.
illegal-needs-way = Бұлай жүруге болмайды: бұл ойында жүрістің бағыты болуы керек, мысалы, `C>` не `A7<`.
illegal-no-way = Бұлай жүруге болмайды: бұл ойында жүрістің ондай бағыты жоқ.
illegal-must-capture = Бұлай жүруге болмайды: мүмкіндік барда ұтып алу міндетті.
illegal-not-allowed = Бұлай жүруге болмайды: бұл жүріс ережеге сай емес.
record-which-way = Бұл отаудан екі бағытта да жүруге болады, сондықтан `<` не `>` қос.
position-bao-shape = Бао позициясы сегіз отаулы төрт қатардан, қорлардан, үйлерден, бұғатталған отаудан және жүрушіден тұрады. Соңы мынадай болады: `22/22 H/H - south`.
position-other-board = Бұл — басқа ойын тақтасының позициясы. Оның ережесін `rules` арқылы көрсет.
position-unreachable = Бұл ережеде қор, үй, бұғатталған отау мен құмалақтың мұндай үйлесімі болмайды.
refusal-no-handicap = Бұл ойында жеңіс құмалақ санымен анықталмайды, сондықтан `handicap` жоқ.
start-bao = Әр ойыншыда сегіз отаулы алдыңғы (A) және артқы (B) қатар бар, олар өз сол жағынан нөмірленеді. Басында алдыңғы 5, 6 және 7-отауда 6, 2 және 2 құмалақ, әр қорда 22 құмалақ болады.
start-kujifunza = Әр ойыншыда сегіз отаулы алдыңғы (A) және артқы (B) қатар бар, олар өз сол жағынан нөмірленеді. Басында әр отауда екі құмалақ болады.
start-o-an-quan = Бес отаулы екі қатар мен екі шет шеңбер құрайды, әр отауда бес құмалақ бар. Басында әр шетте құны он құмалақ болатын мандарин тұрады, ол таратылмайды.
print-start-ways = Әр отауға ішінде жазылған санға тең құмалақ сал.
print-start-ring = M — мандарин: оған ірі тас ал. Ұтып алғаныңды қасыңа қой.
# Each of these is a step of the lesson. Its rule is also on the rules page.
ways-sow = Тарату
    .rule = Кемінде екі құмалағы бар отауды алып, өз екі қатарыңды айналдыра кез келген бағытта бір-бірден тарат.
    .task = Төменгі екі қатар сенікі. **Бұрыштан айналдырып, артқы қатарға тарат.**
ways-relay = Жалғай тарату
    .rule = Соңғы құмалақ құмалағы бар отауға түссе, бәрін алып, соңғысы бос отауға түскенше тарата бер.
    .task = **Жалғай тарататын жүрісті тап.**
ways-capture = Ұтып алу
    .rule = Алғаш таратқаның 15 құмалақтан аспай, соңғысы алдыңғы қатардағы бос емес отауға түссе, қарсы отауда құмалақ болса, оны ұтып ал. Мүмкін болса, бұл міндетті; кейінгі таратулар да ұтып ала алады. Өзге жүріс — **такаса**: ол ештеңе ұтпайды және мүмкін болса, алдыңғы қатардан басталады.
    .task = **Бес құмалақты ұтып ал.**
ways-kimbi = Шеттер
    .rule = Ұтқан құмалақты алдыңғы қатарыңа бір шетінен бастап тарат: 1 не 2-отауда ұтсаң — сол шеттен, 7 не 8-отауда — оң шеттен, өзге жағдайда — бағытыңды сақтайтын шеттен.
    .task = **Құмалақ оң шеттен кіретіндей етіп ұтып ал.**
ways-win = Жеңіс
    .rule = Алдыңғы қатарың босаса не жүрісің қалмаса, ұтыласың. Алдыңғы қатарда жалғыз қалған шеткі отау ішке қарай таратылады.
    .task = **Қарсыластың алдыңғы қатарын бір жүрісте босат.**
ways-namua = Қор
    .rule = Толық ойында қор біткенше әр жүрісті одан алдыңғы қатардағы бос емес отауға бір құмалақ қосудан бастайсың. Мүмкін болса, қарсысында құмалағы бар отауды таңдап, сол құмалақты ұтып ал; 3–6-отауларда шетті де таңда.
    .task = **Ұтып алып, оң шеттен тарат.**
ways-takasa = Ұтыссыз жүріс
    .rule = Ешбірінің қарсысында құмалақ болмаса, құмалақты қосып, сол отауды тарат. Үйің болмаса, мүмкіндігінше кемінде екі құмалағы бар отауды таңда.
    .task = **Оңға қарай тарат.**
ways-house = Үй
    .rule = Шаршы отау босағанша не қор біткен соң ұтып алу болғанша сенің **үйің** саналады. Оған дейін кемінде алты құмалағы бар үй такасаны тоқтатады, ал ұтысты жүріс онда тоқтай да, жалғаса да алады. Такаса одан қатарда жалғыз қалғанда ғана басталады, онда тек екі құмалақ таратылады.
    .task = **Ұтып ал да, үйіңді сақта.**
ways-takasia = Отауды бұғаттау
    .rule = Қор біткен соң, бір ғана отауға қауіп төндіріп, қарсыласқа ұтыс бермейтін такаса сол отауды бір жүріске **бұғаттайды**: одан құмалақ алынбайды, онда біткен тарату тоқтайды. Үй және алдыңғы қатардағы құмалағы бар жалғыз отау не кемінде екі құмалағы бар жалғыз отау бұғатталмайды.
    .task = **a4 отауын бұғатта.**
ways-ring = Тарату
    .rule = Өз отауыңның бірін шеңбер бойымен кез келген бағытта тарат. Келесі орын құмалағы бар отау болса, оны жалғай тарат. Бос емес шет болса, тоқта.
    .task = Төменгі қатар сенікі. **Жалғай тарататын жүрісті тап.**
ways-beyond = Ұтып алу
    .rule = Келесі орын бос болса, одан кейінгі орындағының бәрін ұтып ал. Бос орын мен толы орын кезектесіп тұрса, жалғастыра бер.
    .task = **Төрт құмалақ ұтып ал.**
ways-mandarin = Мандариндер
    .rule = Шет мандаринімен бірге ұтып алынады, оның құны — он құмалақ.
    .task = **Мандаринді ұтып ал.**
ways-ends = Ойын соңы
    .rule = Қатарың бос болса, бес құмалақ төлеп, әр отауға біреуден сал; жетпесе, қарызға ал. Екі шет те босағанда не екі қазан қосылып төлей алмағанда ойын бітеді. Сонда әр қатар иесіне қалады да, қазанында құмалағы көп ойыншы жеңеді.
    .task = **Ойынды жеңіспен аяқта.**
bao-notation = `A7<*` — алдыңғы 7-отаудан иесінің сол жағына қарай такаса. Талдауда басымдық қолдағы құмалақпен өлшенеді, ал жеңіс 64 деп есептеледі.
origin-bao = Бао — суахили жағалауы мен Занзибардың ойыны. Дәстүрден екі жерде ауытқимыз: 500 реттен артық таратылатын жүріске тыйым салынады, ал позиция қайталанса, ойын тең бітеді. Ойыншылар қоры бар кезеңді **намуа**, келесісін **мтаджи**, шеткі ұяны **кичва**, үйден әрі себуді **сафари** (+) дейді.
origin-kujifunza = Бао ойынын осылай үйренеді. 500 рет тарату шегі мен қайталаудағы тең ойынды біз қостық. Бастаушы дұрыс ойнаса, қалайда жеңеді, сондықтан ойын рейтингсіз.
origin-o-an-quan = О ан куан — вьетнам ойыны. Біз бір-ақ кезең ойнаймыз, егістік сатпаймыз, позиция қайталанса, тоқтаймыз. `C>` жазбасында көрсеткі E отауына қарайды.
