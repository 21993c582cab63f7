### Russian. This translation is model-made, and no native speaker has checked it.
### The reader is "вы", as in Discord's own Russian and the rule texts below; it also needs no gender.
###
### bowl = лунка
### large bowl = амбар; in Togyzkumalak's own rules and lessons, казан
### reserve = резерв (own choice)
### seed = камень; in Togyzkumalak's own rules, lessons and events, кумалак
### sow, sowing = сеять, посев
### capture = захват, забирать
### sweep = забирать остаток (own choice)
### relay, lap = эстафета, этап (own choice)
### tuzdik, atsyrau = туздык, атсырау
### a game played, a move, a round = партия, ход, тур (own choice)
### Swiss, Buchholz = швейцарская система, Бухгольц
### bye, Sonneborn–Berger = свободный тур, Зоннеборн — Бергер (own choice)
### the pool = пул; arena = арена (own choice)
### games = Манкала, Калах, Овари, Мангала, Конгкак, Тогызкумалак, Бестемше; Азиго, Айоайо and Лавина are own choices
###
### Sources, each read as an excerpt:
### http://table-games.ru/books/item/f00/s00/z0000012/st026.shtml (лунка, камни, Калах, Овари)
### https://pcnews.ru/news/mankala_igra_kotoraa_pokorila_mir-1144853.html (Манкала, посев, камни)
### https://www.lada.kz/amp/sport/10806-deti-iz-mangistauskoy-oblasti-otpravilis-na-turnir-po-togyzkumalak.html (Тогызкумалак, казан)
### https://steppe-region.com/chestnyj-otvet/item/147139-do-nachala-vik-2024-ostayutsya-schitannye-dni (Овари, Мангала)
### https://violadesign.ru/kaza-tili/perevesti-tekst-na-kaz-yaz-v-perevodchike-perevodit-nepravilno-igra-to-yz-mala-eto-3617179 (Бестемше)
### https://dewiki.one/wiki/Southeast_Asian_mancala (Конгкак; a machine translation)
### Амбар, захват, кумалак, туздык, атсырау, швейцарская система and Бухгольц were seen in excerpts of
### open-source programs and their rule texts, whose repositories are not known.

## The language

language-name = Русский
decimal-mark = ,
language-menu = Язык
language-automatic = Как в Discord
language-caveat = Переводы сделаны нейросетью, носители языка их не проверяли.
language-server = Язык общих сообщений здесь: **{ $language }**. Личные ответы каждый получает на своём языке.
language-hint = Общие сообщения на этом сервере — на английском. Выбрать язык можно командой `/mancala-admin language`.

## Names and lists

former-player = Бывший игрок
namesake = { $name } ({ $username })
unnamed-player = Игрок
computer = Компьютер ({ $level })
computer-strongest = Компьютер (сильнейший)
computer-short = Компьютер
level = { $level ->
    [beginner] новичок
    [easy] лёгкий
    [medium] средний
    [hard] сложный
   *[perfect] идеальный
}
list-and = { $items } и { $last }
list-or = { $items } или { $last }
moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}
more-players = ещё { $players }
date = { $day }.{ $month }.{ $year }
cancel = Отмена
go-back = Назад
pick-a-game = Выберите партию

## The terms of a game

rated = На рейтинг
deal = { $deal ->
    [random] Случайное начало
    [level] Равное начало: доказанная ничья при лучшей игре
   *[standard] Обычное начало
}
deal-not-level = Случайное начало: с форой равного не бывает
deal-levelled = Для равенства { $name } начинает с { $seeds }
handicap = Фора ({ $name }): { $seeds }
handicap-none = Без форы
handicap-offer = Три победы подряд: **{ $name }**. Уравнять шансы в реванше?
handicap-yes = Да, уравнять
whoever-accepts = кто примет вызов
pace-live = 2 минуты на ход
pace-whole = { $seconds ->
    [0] по { $minutes } мин
   *[other] по { $minutes } мин и { $seconds } с за ход
}
pace-days = { $days ->
    [1] сутки на ход
    [7] неделя на ход
    [one] { $days } день на ход
    [few] { $days } дня на ход
    [many] { $days } дней на ход
   *[other] { $days } дней на ход
}
unrated = { $reason ->
    [asked] Без рейтинга, по желанию
    [no-server] Без рейтинга: для него нужен сервер, куда добавлен бот
    [house-rules] Без рейтинга: свои правила
    [lopsided] Без рейтинга: у одной из сторон большой перевес с самого начала
    [first-named] Без рейтинга: право первого хода назначено
    [played-enough] Без рейтинга: в зачёт идут лишь первые пять рейтинговых партий пары за день
    [too-short] Без рейтинга: в пуле партия идёт в зачёт лишь после двух ходов каждого
    [handicap] Без рейтинга: игра с форой
    [crowd] Без рейтинга
   *[set-up] Без рейтинга: с доски анализа
}

## The lobby

lobby-title = Сыграем в манкалу
lobby-games = Ваш ход в **{ $games ->
    [one] { $games } партии
    [few] { $games } партиях
    [many] { $games } партиях
   *[other] { $games } партиях
}**.
lobby-challenges = Вы можете принять **{ $challenges ->
    [one] { $challenges } вызов
    [few] { $challenges } вызова
    [many] { $challenges } вызовов
   *[other] { $challenges } вызовов
}**.
lobby-tournament = Открыт турнир: **{ $name }**.
lobby-newcomer = Играете впервые? Урок **Как играть** займёт две минуты.
lobby-choices = Новая партия: **{ $game }**, { $pace }.
lobby-remembers = Я запомню ваш выбор.
lobby-terms = Игра и темп
lobby-done = Готово
lobby-offers = Предложение ждёт вашего ответа.
lobby-ended = Пока вас не было: { $result }
lobby-waiting = Ждут вас
lobby-puzzle = Задача дня
lobby-friend = Вызвать друга
watch = Смотреть
watch-title = Идёт партий: { $games }
watch-moves = сделано ходов: { $moves }
watch-latest = Это те, где ходили позже всего.
watch-none = `/mancala crowd` начнёт партию, в которой играют все.
lobby-joined = **{ $south }** и **{ $north }** начали партию.
open-challenge = Принять вызов — { $name }: { $game }
not-rated = Без рейтинга
play-computer = Игра с компьютером
bring-here = Перенести сюда

## Finding an opponent in any server

pool = Пул
pool-find = Найти соперника
pool-question =
    ### Сыграть с кем-нибудь с любого сервера?
    Я подберу человека примерно вашей силы и пришлю каждому из вас доску в личные сообщения. Чата нет.
pool-shows-name = Соперник увидит ваше отображаемое имя в Discord, **{ $name }**, или, если хотите, вымышленное. Его же увидят другие игроки пула в таблице рейтингов.
pool-shows-alias = У вас нет отображаемого имени в Discord, поэтому соперник и другие игроки пула увидят вымышленное имя, а не ваше имя пользователя.
pool-shows-only-aliases = В пуле все играют под вымышленными именами, и вы тоже будете.
pool-hides = Ваши серверы, никнеймы и ссылку на вас не увидит никто.
pool-yes = Да
pool-yes-anonymously = Да, под вымышленным именем
pool-hello = Ваши доски из `/mancala find` будут приходить сюда.
pool-searching = Ищу соперника: **{ $game }**, { $pace }. Пока никого нет; когда найду, напишу вам в ЛС.
pool-lapses = Чем дольше вы ждёте, тем шире я ищу. Поиск закончится { $when }
pool-delayed = Вы не доиграли несколько партий, поэтому этот поиск начнётся { $when }.
pool-asking = Соперник найден. Проверяю, на месте ли вы оба.
pool-seen-as = Другие видят вас как **{ $name }**.
pool-you = **{ $name }** (вы)
pool-others = Другие ждут партий
pool-waiting = Ждут: { $people }
pool-stop = Остановить поиск
pool-stopped = Сейчас вы не ищете соперника. Начатые партии продолжаются.
pool-use-alias = Взять вымышленное имя
pool-use-name = Взять моё имя в Discord
pool-unmask-question = Показать ваше имя в Discord, **{ $name }**? Его увидят все, с кем вы играли в пуле, в том числе в прошлых партиях.
pool-offer-lapsed = Предложение соперника уже истекло.
pool-found = Ваш соперник — **{ $opponent }**. Доска придёт в личные сообщения.
game-begun = Ваша партия началась. Соперник — **{ $opponent }**.
pool-are-you-there = Для вас нашёлся соперник: **{ $game }**. Вы ещё здесь? Время на ответ истекает { $when }.
i-am-here = Я здесь
pool-lapsed = Желающих сыграть (**{ $game }**) не нашлось, поэтому поиск остановлен.
pool-missed = Вы не ответили, поэтому поиск партии (**{ $game }**) остановлен.
pool-busy = Вы начали другую быструю партию, поэтому поиск соперника (**{ $game }**) остановлен.
pool-again = Искать снова
pool-table = Таблица пула
pool-profile = Мой профиль в пуле
pool-avoid = Больше не сводить нас
pool-avoid-question = Больше никогда не сводить вас с игроком **{ $opponent }**? Я об этом не сообщу. Начатая партия продолжится.
pool-avoid-yes = Да, больше никогда
pool-avoided = Я больше никогда не сведу вас в пару.
pool-report = Пожаловаться
pool-reported = Я больше никогда не сведу вас в пару, а имя этого игрока от вас скрыто. Он об этом не узнает.
pool-report-how = Чтобы пожаловаться на игрока **{ $opponent }**, укажите этот код: `{ $reference }`
pool-rematch-offered = Реванш предложен. Если его примут, доска придёт в личные сообщения.
pool-rematch-offer = **{ $opponent }** предлагает реванш. Предложение истекает { $when }.
contact = Связаться с владельцем бота: { $contact }
contact-none = Владелец бота не оставил контактов. Пожалуйтесь на сообщение в Discord через меню самого сообщения.

## Challenges

challenge-named = { $opponent }, **{ $name }** вызывает вас на партию: **{ $game }**.
challenge-open = **{ $name }** ищет соперника: **{ $game }**. Принять вызов может любой.
first-move = { $first ->
    [me] Начинает **{ $name }**
   *[opponent] **{ $name }** уступает первый ход
}
challenge-lapses = Истекает { $when }
challenge-rating = Рейтинг { $rating }
challenge-equal = У игрока **{ $name }** есть открытый вызов на тех же условиях.
challenge-anyway = Всё равно опубликовать мой

## Matches

match-of = Матч из { $games ->
    [one] { $games } партии
    [few] { $games } партий
    [many] { $games } партий
   *[other] { $games } партий
}
match-rated = Если сыграть весь матч сегодня, в рейтинг { $games ->
    [one] пойдёт только { $games } партия
    [few] пойдут только { $games } партии
    [many] пойдут только { $games } партий
   *[other] пойдут только { $games } партий
}
match-game = Партия { $game } из { $games }
match-score = Счёт: { $south } { $ours }:{ $theirs } { $north }
match-won = **{ $name }** побеждает в матче.
match-drawn = Матч закончился вничью.
match-stopped = На этом матч окончен.
match-next = Следующая партия
match-leave = Выйти из матча
match-leave-question = Выйти из матча? У этой партии не будет результата, а следующих не будет.
match-leave-yes = Да, выйти
match-left = Вы вышли из матча.
result-left = Один из игроков вышел из матча до этой партии, поэтому результата у неё нет.
result-left-by = { $name } выходит из матча до этой партии, поэтому результата у неё нет.
challenge-declined = **{ $opponent }** отклоняет вызов игрока **{ $name }**.
challenge-lapsed = Вызов игрока **{ $name }** истёк без ответа. Новый вызов: `/mancala challenge`.
challenge-withdrawn = **{ $name }** отзывает вызов.
challenge-gone = Этот вызов закрыт. Новый вызов: `/mancala challenge`.
challenge-taken = Вызов был принят раньше, поэтому ваше нажатие ничего не изменило. Играют **{ $south }** и **{ $north }**.
terms-changed = Условия успели измениться, поэтому партия не началась. Посмотрите новые и, если они подходят, примите вызов ещё раз.
change-game = Сменить игру
change-pace = Сменить темп
change-deal = Изменить начало
challenge-terms = Ваш вызов: **{ $game }**, { $pace }.
accept = Принять
decline = Отклонить
withdraw = Отозвать
edit = Изменить
how-to-play = Как играть

## A turn. $last, $first and $second are each one of the three kinds of sowing below, and $moves is
## a list of letters. "earned" is for a game that stopped in the middle of a turn.

sowing-bowl = из { $bowl }
sowing-reserve = { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
} из резерва
sowing-relay = из { $bowl } эстафетой в { $laps ->
    [one] { $laps } этап
    [few] { $laps } этапа
    [many] { $laps } этапов
   *[other] { $laps } этапов
}
turn-of-one = { $outcome ->
    [again] { $name } сеет { $last } и ходит снова.
    [earned] { $name } сеет { $last } и получает ещё ход.
    [captured] { $name } сеет { $last } и забирает { $seeds ->
        [one] { $seeds } камень
        [few] { $seeds } камня
        [many] { $seeds } камней
       *[other] { $seeds } камней
    }.
   *[plain] { $name } сеет { $last }.
}
turn-of-two = { $outcome ->
    [again] { $name } сеет { $first }, получает ещё ход, сеет { $last } и ходит снова.
    [earned] { $name } сеет { $first }, ходит снова, сеет { $last } и получает ещё ход.
    [captured] { $name } сеет { $first }, ходит снова, сеет { $last } и забирает { $seeds ->
        [one] { $seeds } камень
        [few] { $seeds } камня
        [many] { $seeds } камней
       *[other] { $seeds } камней
    }.
   *[plain] { $name } сеет { $first }, ходит снова и сеет { $last }.
}
turn-of-three = { $outcome ->
    [again] { $name } делает три хода подряд: сеет { $first }, { $second }, затем { $last } — и ходит снова.
    [earned] { $name } делает три хода подряд: сеет { $first }, { $second }, затем { $last } — и получает ещё ход.
    [captured] { $name } делает три хода подряд: сеет { $first }, { $second }, затем { $last } — и забирает { $seeds ->
        [one] { $seeds } камень
        [few] { $seeds } камня
        [many] { $seeds } камней
       *[other] { $seeds } камней
    }.
   *[plain] { $name } делает три хода подряд: сеет { $first }, { $second }, затем { $last }.
}
turn-of-many = { $outcome ->
    [again] { $name } сеет из { $moves }, каждый раз получая ещё ход, затем сеет { $last } и ходит снова.
    [earned] { $name } сеет из { $moves }, каждый раз получая ещё ход, затем сеет { $last } и вновь получает ход.
    [captured] { $name } сеет из { $moves }, каждый раз получая ещё ход, затем сеет { $last } и забирает { $seeds ->
        [one] { $seeds } камень
        [few] { $seeds } камня
        [many] { $seeds } камней
       *[other] { $seeds } камней
    }.
   *[plain] { $name } сеет из { $moves }, каждый раз получая ещё ход, затем сеет { $last }.
}
turn-before-pass =
    { $seeds ->
     [0] { $name } сеет из { $moves }, а { $other } пропускает ход.
     [one] { $name } сеет из { $moves } и забирает { $seeds } камень, а { $other } пропускает ход.
     [few] { $name } сеет из { $moves } и забирает { $seeds } камня, а { $other } пропускает ход.
     [many] { $name } сеет из { $moves } и забирает { $seeds } камней, а { $other } пропускает ход.
    *[other] { $name } сеет из { $moves } и забирает { $seeds } камней, а { $other } пропускает ход.
    }
more-moves = ещё { $moves ->
    [one] { $moves } лунки
    [few] { $moves } лунок
    [many] { $moves } лунок
   *[other] { $moves } лунок
}
captured-alone = Лунка напротив была пуста, поэтому взят только последний камень.
last-seed-stays = Лунка напротив была пуста, поэтому последний камень остаётся.
spared = Захват ({ $seeds }) опустошил бы ряд, поэтому камни остаются на месте.
passes = { $name } пропускает ход: сеять нечего.
cut-short = Эстафета обрывается после 500 этапов, и камни остаются там, куда упали.
fours-taken = При посеве сложились четвёрки, и { $name } получает { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}.
tuzdik-made = { $name } получает туздык: лунку { $bowl } в ряду соперника.
tuzdik-refused = { $why ->
    [has-one] Три кумалака остаются: у игрока может быть только один туздык.
    [last-bowl] Три кумалака остаются: последняя лунка ряда не может стать туздыком.
   *[same-number] Три кумалака остаются: у двух туздыков не может быть один номер.
}
tolled = Туздык игрока { $name } забирает { $seeds ->
    [one] { $seeds } кумалак
    [few] { $seeds } кумалака
    [many] { $seeds } кумалаков
   *[other] { $seeds } кумалаков
}.
must-leave-seed = Ряд игрока { $name } пуст: после этого хода в нём должен остаться камень.
must-feed = Ряд игрока { $name } пуст: посев должен до него дойти.

## The end of a game

finish-empty-row = Ряд игрока { $name } пуст.
finish-majority = У игрока { $name } больше половины камней.
finish-cannot-feed = { $name } не может оставить камень в пустом ряду.
finish-repetition = Позиция повторилась, и на этом партия заканчивается.
finish-no-seeds = { $name } остаётся без камней.
finish-atsyrau = { $name } остаётся без кумалаков для хода: это атсырау, партия окончена.
finish-empty-board = Оба ряда пусты.
finish-last-four = Осталось не больше четырёх камней, и на этом партия заканчивается.
finish-move-limit = Лимит ходов исчерпан, считаем камни.
one-sweeps = { $name } забирает остаток: { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}.
both-sweep = Остаток: { $name } забирает { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}, а { $other } — { $others ->
    [one] { $others } камень
    [few] { $others } камня
    [many] { $others } камней
   *[other] { $others } камней
}.
result-won = { $winner } побеждает со счётом { $most }:{ $fewest }.
result-drawn = Ничья, { $seeds }:{ $seeds }.
result-resigned = { $loser } сдаётся, побеждает { $winner }.
result-timed-out = { $loser } проигрывает по времени, побеждает { $winner }.
result-no-show = Время вышло, а от игрока { $name } не было ни хода, поэтому результата нет.
result-forfeit = От игрока { $name } не было ни хода: в турнире это поражение за неявку. Рейтинги не меняются.
result-both-forfeit = Никто не пришёл: обоим засчитана неявка. Рейтинги не меняются.
called = Игроку { $name } засчитана неявка.
attend = { $name }, нажмите **Я здесь**, чтобы отметиться.
result-agreed = Ничья по соглашению.
result-aborted = Партия остановлена модератором, без результата.
result-unshown = Мне не удалось показать этот ход игроку, поэтому партия остановлена без результата.
result-voided = Результат аннулирован модератором: партия никому не засчитана.

## The board

to-move = { $row ->
    [known] **Ходит { $name }**.
    [top] **Ходит { $name }**: верхний ряд, посев влево.
    [top-clockwise] **Ходит { $name }**: верхний ряд, посев вправо.
    [bottom-clockwise] **Ходит { $name }**: нижний ряд, посев влево.
   *[bottom] **Ходит { $name }**: нижний ряд, посев вправо.
}
moves-left = Ещё { moves }.
thinking = Компьютер думает…
out-of-reach = { $name }: больше половины камней, догнать уже нельзя.
time-runs-out = Время истекает { $when }
no-reminders = Без напоминаний: я не могу сюда писать
news-offered = { $proposal ->
    [draw] 🤝 { $name } предлагает ничью.
   *[take-back] ↩️ { $name } просит вернуть свой последний ход.
}
news-declined = { $proposal ->
    [draw] { $name } отклоняет ничью.
   *[take-back] { $name } отклоняет возврат хода.
}
news-turned-unrated = ⚠️ Эта партия идёт **без рейтинга**, хотя вызов был рейтинговым: сегодня вы двое уже начали пять рейтинговых партий.
news-took-back = ↩️ { $name } берёт ход назад.
news-asks-to-undo = ↩️ { $name } просит вернуть свой последний ход и все следующие: { moves }.
news-undid = ↩️ { $name } берёт назад свой последний ход и все следующие: { moves }.
description = Вверху { $top_name }: { $top }. Внизу { $bottom_name }: { $bottom }.
description-with-store = { $row }, амбар { $seeds }
description-tuzdik = { $bowl } 0 (туздык)
description-reserves = Амбары служат резервами.
accept-offer = { $proposal ->
    [draw] Принять ничью
   *[take-back] Разрешить возврат
}
hint = Подсказка
sign-goes-again = ещё ход
sign-captures = захват
more = Ещё
rules = Правила
rematch = Реванш
replay = Повтор
review = Разбор
reserve = Резерв
reserve-form = Посев из резерва
reserve-form-field = Сколько камней? В резерве: { $seeds }
old-board = Это кнопка с прежней доски, поэтому нажатие ничего не изменило. Теперь сообщение обновлено.
offer-gone = Это предложение уже не действует, поэтому нажатие ничего не изменило. Положение дел видно на доске.
go-to-board = Перейти к доске

## Words in a picture, where there is little room. The first four follow a player's name.

label-to-move = ход
label-won = победа
label-drew = ничья
label-folded = два ряда, с переносом
label-on-to = дальше в { $bowl }
label-moves-left = { $moves ->
    [1] последний ход
    [one] ещё { $moves } ход
    [few] ещё { $moves } хода
    [many] ещё { $moves } ходов
   *[other] ещё { $moves } ходов
}
label-move = Ход { $number } из { $moves }: { $played }
label-captures-nothing = без захвата
label-ending = { $reason ->
    [resigned] партия сдана
    [timed-out] по времени
    [agreed] по соглашению
    [no-show] не сыграна
   *[aborted] остановлена
}
label-voided = аннулирована
label-arrows = Стрелки показывают направление посева
label-store = амбар
label-reserve = резерв
bottom-player = Юг
togyz-names = В этой игре каждый нумерует свои лунки слева направо, а амбар называется **казан**.
label-kazan = казан
label-wins = { $name } побеждает
label-draw = Ничья
label-tally = счёт по партиям
label-seeds-left = камней осталось на доске: { $seeds }
top-player = Север

## Behind More

more-menu = Что вы хотите сделать?
offer-draw = Предложить ничью
take-back = Вернуть ход
resign = Сдаться
concede = Признать поражение
resign-question = Сдать эту партию?
resign-question-rated = Сдать эту партию? Поражение пойдёт в рейтинг.
resign-yes = Да, сдаться

play-on = Партия продолжается.
resigned = Вы сдались.
taken-back = Ваш ход взят назад.
offered = Ваше предложение показано на доске.

## Finding a board

which-game = Какую партию перенести сюда?
latest-game = Ваша последняя партия окончена:
other-games = У вас есть партии и в других каналах. Выберите, какую перенести сюда.
more-games = Другие партии
more-presets = Другие игры
open-game-yours = Ваш ход: { $opponent }
open-game-theirs = Ход соперника: { $opponent }
open-game-offer = Ждёт ответа: { $opponent }
open-game-score = { $own }:{ $other } за { moves }
open-game-elsewhere = из другого канала

## Notices

accepted = { $you }, **{ $opponent }** принимает ваш вызов.
accepted-your-move = { $you }, **{ $opponent }** принимает вызов. Ваш ход.
reminder = { $you }, **{ $opponent }** ждёт вашего хода. Время истекает { $when }.
your-turn = { $you }, **{ $opponent }** ждёт вашего хода.
reminder-list = { $you }, ваш ход в { $games ->
    [one] { $games } партии
    [few] { $games } партиях
    [many] { $games } партиях
   *[other] { $games } партиях
}:
reminder-line = соперник — **{ $opponent }**. Время истекает { $when }.
reminder-rest = Любую из них перенесёт сюда `/mancala board`.
game-over = { $you }, ваша партия окончена.
thread-news = Есть новости в партии **{ $south }** — **{ $north }**.

## Hints, reviews and replays

hint-bowl = Попробуйте **{ $bowl }**.
hint-reserve = Попробуйте **{ $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
} из резерва**.
hint-only-move = Это ваш единственный ход.
hint-wins = Этот ход выигрывает партию.
hint-captures = Этот ход забирает { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}.
hint-tuzdik = Этот ход даёт туздык.
hint-goes-again = Последний камень попадёт в ваш амбар, и вы получите ещё ход.
hint-guards = Другой ход позволил бы сопернику забрать { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}, а этот надёжнее.
hint-quiet = Сразу он ничего не забирает.
hint-sure-win = При лучшей игре это выигрыш в { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
} (доказано).
hint-sure-draw = При лучшей игре это ничья, и хода сильнее нет (доказано).
hint-sure-loss = При лучшей игре это проигрыш в { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}, и хода сильнее нет (доказано).
hint-level = Сразу он ничего не забирает, но через { moves } у вас примерное равенство.
hint-ahead = Сразу он ничего не забирает, но через { moves } вы впереди примерно на { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}.
hint-behind = Сразу он ничего не забирает; через { moves } вы отстаёте примерно на { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}, но хода сильнее нет.
turning-point = { $basis ->
    [proven] Партия проиграна на ходу { $number }: { $name } играет { $played }.
   *[estimate] Вероятно, партия проиграна на ходу { $number }: { $name } играет { $played }.
}
review-better = Сильнее было **{ $better }**.
no-turning-point = { $basis ->
    [proven] Ни один ход сам по себе партию не проиграл.
   *[estimate] Похоже, ни один ход сам по себе партию не проиграл.
}
mistake-proven = Ход { $number }: **{ $played }** теряет { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}; сильнее было **{ $better }** (доказано).
mistake-estimated = Ход { $number }: **{ $played }** теряет примерно { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}; сильнее было **{ $better }** (оценка).
mistake-swing =
    { $basis ->
     [proven] Ход { $number }: **{ $played }** меняет итоговую разницу с +{ $ahead } на −{ $behind }; сильнее было **{ $better }** (доказано).
    *[estimate] Ход { $number }: **{ $played }** меняет итоговую разницу примерно с +{ $ahead } на −{ $behind }; сильнее было **{ $better }** (оценка).
    }
lost-a-win = { $basis ->
    [proven] Так победа обернулась поражением.
   *[estimate] Вероятно, так победа обернулась поражением.
}
drew-a-win = { $basis ->
    [proven] Так победа обернулась ничьей.
   *[estimate] Вероятно, так был упущен перевес.
}
lost-a-draw = { $basis ->
    [proven] Так ничья обернулась поражением.
   *[estimate] Вероятно, так была проиграна равная партия.
}
review-key = Доказано позиций: { $proven } из { $positions }.
chart-ahead = Впереди: { $name }
chart-all-proven = всё доказано
chart-estimates = оценки
chart-dashed = пунктир: оценка
chart-description = График перевеса игрока { $name } при лучшей игре, по ходу партии: { $margins }
last-turn = Последний ход
move-every-board = Оживить все доски
last-turn-description = Анимация последнего хода. { $turn } Вот что получается. { $board }
share = Поделиться в канале
replay-length = { moves }.
replay-description = Анимация партии. { $result } Ходы: { $played }

## The study board

study = Анализ
study-in-game = Ход { $number } из { $total }
study-in-trial = Ход { $number } в варианте, который отходит от партии на ходу { $fork }
study-lost-here = { $basis ->
    [proven] 🚩 На этом ходу партия была проиграна.
   *[estimate] 🚩 Вероятно, на этом ходу партия была проиграна.
}
cause-misses-long-turn = **{ $better }** позволяет сделать { moves } подряд и набрать { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}.
study-next = Далее: { $played }
study-values = Итоговый перевес игрока { $name } после каждого хода, в камнях:
study-proven = Доказано: { $values }
study-estimated = Оценка: { $values }
study-no-mistake = Я не вижу ошибок в этой партии.
cause-ends = **{ $played }** заканчивает партию, и остаток уходит в амбары.
cause-allows-tuzdik = После **{ $played }** { $opponent } может взять туздык ходом **{ $reply }**.
cause-misses-tuzdik = **{ $better }** даёт туздык.
cause-allows-capture = После **{ $played }** { $opponent } может забрать { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}, начав с хода **{ $reply }**.
cause-misses-capture = **{ $better }** позволяет забрать { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}, не передавая хода.
cause-misses-extra-turn = **{ $better }** приносит камень и ещё один ход.
cause-falls-behind = При лучшей игре к ходу { $moves } разница в счёте была бы на { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
} хуже, чем после **{ $better }**.
cause-worse-rows = Сразу теряется немного, но в итоге { $opponent } получает больше камней из рядов.
to-start = В начало
back = Назад
forward = Вперёд
to-end = В конец
next-mistake = Следующая ошибка
better-line = Вариант сильнее
back-to-game = Вернуться к партии
show-bowls = Показать лунки
play-from-here = Играть отсюда
play-from-here-question = Доиграйте эту позицию, без рейтинга. Ваша сторона — **{ $side }**.
paste-record = Вставить запись
paste-record-field = Ходы или вся запись партии

## The coach

train = Тренировка
try-it-first = Сначала попробовать
train-heading = Упражнение { $number }: найдите ход получше
train-from = Ход { $number } вашей партии, сыгранной { $when }
train-none = Сейчас нет ваших ошибок для тренировки, поэтому вот задача.
train-none-yet = Явных ошибок пока не нашлось, поэтому вот задача. Начните тренировку снова, и я посмотрю другие ваши партии.
train-over = Решено: { $solved } из { $exercises }
train-returns = Нерешённое вернётся завтра, на следующей тренировке.
train-again = Ещё серия
train-that = Отработать это
drill-right = Верно: явно лучшего хода я не вижу.
drill-wrong = **{ $played }** ухудшает вашу итоговую разницу на { $seeds } (доказано).
drill-wrong-estimate = **{ $played }** ухудшает вашу итоговую разницу примерно на { $seeds } (оценка).
drill-line = Лучшая игра: { $line }
theme = { $theme ->
    [missed-capture] упущенный захват
    [open-bowl] лунка без защиты
    [missed-turn] упущенный лишний ход
    [empty-row] слишком рано опустевший ряд
   *[long-run] потеря, которая скажется позже
}
accuracy = Точность: { $players }
accuracy-of = { $name } { $percent }%
accuracy-key = Точность — среднее по невынужденным ходам. Лучший ход даёт 100%, и оценка падает вдвое за каждую 1/24 семян игры, которой он стоит.
my-progress = Мой прогресс
progress-none = Разберите свою партию или потренируйтесь, и здесь появится ваша точность.
progress-first = Ваша точность по одной партии: **{ $now }%**.
progress-trend = Ваша точность в последних разобранных партиях — **{ $now }%**, в предыдущих — { $before }%.
progress-theme = Дороже всего вам обходится **{ $theme }**. Потеряно семян: { $seeds }.
chart-accuracy = Точность
chart-reviewed = Партий: { $games }
share-heading = Найдите лучший ход
share-untried = Ваш ответ видите только вы
share-solved = Решили: { $solved } из { $tried }

## Crowds

crowd = Зал
team-gold = Золотая команда
team-blue = Синяя команда
span = { $unit ->
    [hours] { $count } ч
    [minutes] { $count } мин
   *[seconds] { $count } с
}
vote-waiting = Нажмите на лунку, чтобы проголосовать. Голосование закроется через { $time } после первого голоса.
vote-picks-team = Первый голос записывает вас в команду, чей сейчас ход, поэтому оставьте игроков и для другой.
vote-open = Голосов: **{ $voters }**. Голосование закроется { $when }.
vote-split = Прошлое голосование: { $split }
vote-taken = Ваш голос — за **{ $played }**. Его можно изменить до закрытия голосования, самое позднее { $when }.
vote-last = Ваш голос — за **{ $played }**. Все недавние участники проголосовали, поэтому голосование закрыто.
vote-team = Ваша сторона в этой партии: { $team }
crowd-stop = Остановить
crowd-stop-question = Остановить эту партию для всех? Она закончится без результата.
crowd-again = Сыграть ещё
crowd-here = В этом канале играет зал: { $link }
crowd-most-votes = Чаще всех голосовали: { $names }
crowd-best-votes = Чаще всех за лучший ход: { $names }
crowds-best = Лучшая победа зала: { $computer }, { $game }
result-no-votes = Неделю никто не голосовал, поэтому партия окончена без результата.
result-stopped = Эта партия остановлена без результата.

## Records and positions that cannot be read. A sentence may follow record-place.

record-place = Ход { $number }, «{ $typed }»:
record-too-large = Файл превышает предел в { $most } МиБ. Прикрепите только нужную партию.
record-unfetched = Не удалось получить этот файл из Discord. Попробуйте ещё раз.
record-too-deep = Варианты вложены слишком глубоко: предел — { $most }.
record-too-long = В этой партии слишком много ходов: предел — { $most }.
record-tags-too-long = В тегах слишком много символов: предел — { $most }.
record-unclear-rules = Эти ходы не подходят для тогызкумалака, но подходят для игры «{ $game }». Что имеется в виду? Укажите `rules` или начните запись с { $tag }.
record-two-games = Эти ходы подходят и для игры «{ $game }», и для тогызкумалака. Что имеется в виду? Укажите `rules` или начните запись с { $tag }.
record-other-row = Эта лунка — в ряду соперника.
record-unclosed = Знак «{ $typed }» нигде не закрыт.
record-empty = Я не нахожу здесь партии.
record-encoding = Здесь есть символы не в UTF-8. Сохраните файл в UTF-8.
record-not-a-move = Это не ход. Напишите латинскую букву лунки или ход в нотации игры, указанной в `rules`.
record-unclear-case = Заглавные и строчные буквы не следуют очереди хода. Что имеется в виду? Столбцы слева направо пишите только заглавными. В нотации овари заглавные означают нижний ряд, а строчные — верхний.
record-no-such-bowl = Ряды этой доски кончаются лункой { $bowls }.
record-landing = По записи последний камень попадает в лунку { $stated }, а по правилам — в лунку { $found }.
record-capture = По записи захвачено { $stated }, а по правилам — { $found }.
record-store = По записи в амбаре ходящего { $stated }, а по правилам — { $found }.
record-tuzdik = В записи появляется туздык, а по правилам его нет.
record-other-rules = Игра в этой записи — { $found }, а не { $asked }.
record-unknown-variant = В записи указана игра «{ $typed }», а я такой не знаю. Задайте правила в `rules`.
record-first-only = В записи несколько партий. Это первая.
record-plays-on = В записи есть ходы после того, как исход партии решён. Я их пропускаю.
position-shape = Позиция — это ряды, амбары и очередь хода, например `4,4,4,4,4,4/4,4,0,5,5,5 0/1 south` или, как в овари, `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
position-count = «{ $typed }» в этой позиции — не число камней.
position-rows = Длина рядов в этой позиции — { $top } и { $bottom }. Она должна быть одинаковой и не больше 20.
position-mover = В конце позиции пишется `south`, `north` или `over`, а не «{ $typed }».
position-too-many = Ни в одной игре нет столько камней, сколько в этой позиции: { $seeds }.
position-unswept = В оконченной позиции ряды пусты. Укажите вместо этого, чей ход.
position-bowls = Лунок в ряду: в позиции — { $found }, а по этим правилам — { $expected }. Задайте её правила в `rules`.
position-seeds = Всего камней: в позиции — { $found }, а в игре «{ $game }» всегда { $expected }. Проверьте числа, включая амбары.
position-handicap = Семян в позиции: { $found }, а в игре: { $expected }. Лишние я считаю форой; если её не было, проверьте числа.
position-no-tuzdiks = В этой позиции есть туздык, а в этих правилах его нет.
position-tuzdiks = В ряду не больше одного туздыка. Он не бывает в последней лунке, и номера двух туздыков не совпадают.

## Puzzles

puzzle-daily = Задача за { $date }
puzzle-practice = Тренировочная задача { $number }
puzzle-defender = Защитник
puzzle-task = Выигрывает только один ход. Найдите, как набрать { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}.
puzzle-task-soonest = Можно форсировать победу за { moves }, и так быстро выигрывает только один ход. Найдите, как это сделать.
puzzle-task-count = Выигрывает только один ход. Найдите, как иметь больше камней в ряду и резерве, когда ходы закончатся.
puzzle-slower = Возможно, **{ $played }** тоже выигрывает, но есть путь быстрее. Ошибкой это не считается.
puzzle-not-in-time = **{ $played }** не выигрывает за { moves }.
puzzle-won = Это победа. Весь вариант: { $line }
refusal-no-puzzles = Задачи есть для таких игр: { $choices }.
puzzle-right = Верный ход!
puzzle-wrong = **{ $played }** не выигрывает.
puzzle-refuted = { $seeds ->
    [0] При лучшей игре дальше выходит лишь ничья.
   *[other] При лучшей игре дальше вы проигрываете с разницей в { $seeds ->
        [one] { $seeds } камень
        [few] { $seeds } камня
        [many] { $seeds } камней
       *[other] { $seeds } камней
    }.
}
puzzle-solved = { $tries ->
    [1] **Решено с первой попытки!**
   *[other] **Решено с попытки № { $tries }.** В серию и рейтинг идёт только первая попытка.
}
puzzle-given-up = На этом решение заканчивается.
puzzle-payoff = Итого { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
} из { $total }. Весь вариант: { $line }
puzzle-form = Серия в задачах: { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дней
} · Рейтинг в задачах: { $rating }
puzzle-shared = { $tries ->
    [1] **{ $name }** решает задачу с первой попытки.
   *[other] **{ $name }** решает задачу с попытки № { $tries }.
}
puzzle-shared-unsolved = Игроку **{ $name }** задача не поддалась.
puzzle-solve = Решить
puzzle-give-up = Показать решение
puzzle-give-up-daily = Показать решение? Это засчитается как ошибка: рейтинг в задачах снизится, а серию эта задача не продлит.
puzzle-give-up-practice = Показать решение? Это засчитается как ошибка, и рейтинг в задачах снизится.
puzzle-give-up-yes = Да, показать
puzzle-next = Следующая задача дня: { $when }
puzzle-another = Ещё задача
share-short = Поделиться

post-solvers = Вчерашняя задача с первой попытки: { $names }
post-nobody = Вчерашнюю задачу здесь никто не решил с первой попытки.
post-streak = Серия этого сервера: { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дней
}
post-on =
    Я публикую задачу в { $channel } каждый день в { $hour }, часовой пояс — { $zone }. Следующая: { $next }.
    -# `zone` меняет часовой пояс. Чтобы перенести публикацию, вызовите эту команду в другом канале.
post-off = Ежедневная публикация выключена.
post-refused = Ежедневная публикация остановлена: канала { $channel } больше нет или мне нельзя туда писать.
post-here = Публиковать здесь
post-hour = Изменить час
post-stop = Выключить

## Tournaments

tournament = Турнир
tournament-games = { $games ->
    [1] Одна партия в туре
    [one] { $games } партия в туре со сменой сторон
    [few] { $games } партии в туре со сменой сторон
    [many] { $games } партий в туре со сменой сторон
   *[other] { $games } партий в туре со сменой сторон
}
tournament-decider = При равном счёте — ещё две партии со сменой сторон; если снова ничья, проходит тот, чей стартовый номер выше
tournament-pause = { $pause ->
    [of-5m] 5 минут между турами
    [of-15m] 15 минут между турами
    [of-1h] Час между турами
    [of-1d] Один тур в день
   *[of-1w] Один тур в неделю
}
tournament-resumes = Тур { $round } из { $rounds } завершён. Следующий начнётся { $when }.
tournament-pairings = Пары
tournament-pairings-of = Тур { $round }
tournament-bye = свободный тур
tournament-rests = отдыхает
tournament-board = доска
pairing-forfeit = неявка
pairing-void = не учтена
tournament-decider-game = тай-брейк
tournament-cross-table = Турнирная таблица с очками каждого участника против каждого соперника.
tournament-bracket = Турнирная сетка с участниками и очками каждого матча.
tournament-next-picture = Продолжение картинки
tournament-standings-file = Положение участников — для электронной таблицы.
tournament-games-file = Записи всех завершённых партий.
standing-out = вылет
standing-annulled = не в зачёте
column = Место
    .round = Тур
    .for = Свои очки
    .against = Очки соперника
    .name = Имя
    .note = Примечание
    .points = Очки
    .rating = Рейтинг
    .wins = Победы
    .draws = Ничьи
    .losses = Поражения
tournament-format = { $format ->
    [arena] Арена
    [round-robin] Круговая система
    [knockout] На выбывание
   *[swiss] Швейцарская система
}
tournament-rounds = { $rounds ->
    [one] { $rounds } тур
    [few] { $rounds } тура
    [many] { $rounds } туров
   *[other] { $rounds } туров
}
tournament-weekly = Каждую неделю
tournament-starts = Начало: { $time } ({ $when }).
tournament-understood = Как я понимаю, начало — { $time } по вашим часам. Время я читаю в поясе { $zone }. Если это неверно, отмените турнир и укажите `zone`.

# What may be typed in `starts` and `pace`, between commas. Case and accents do not matter. A
# weekday's first name is the one shown, and those after a semicolon mean that day of every week.
# `zone` has the words beside a place's name. Each word of `pace-live`, `pace-whole` and `pace-days`
# must be here. No phrase may mean one thing here and another in another language.
time-words =
    .in = через
    .and = и
    .one = один, одну, одна
    .now = сейчас
    .half-hour = полчаса
    .seconds = сек, секунду, секунды, секунд, с, секунда
    .minutes = м, мин, минуту, минуты, минут, минута
    .hours = ч, час, часа, часов
    .days = д, день, дня, дней, дн, сутки, суток
    .weeks = неделю, недели, недель, неделя
    .a-move = на ход, за ход, /ход
    .a-player = по, каждому, на партию
    .plus = плюс
    .ignored = эту, этот, это, г, года, по, с, до
    .yesterday = вчера
    .today = сегодня
    .tonight = сегодня вечером
    .tomorrow = завтра
    .in-two-days = послезавтра
    .next = следующий, следующую, следующее
    .every = каждый, каждую, каждое, каждую неделю, еженедельно, раз в неделю
    .at = в, во
    .o-clock = ч, час, часа, часов
    .morning = утра, утром
    .around-noon = около полудня
    .afternoon = дня, днём
    .evening = вечера, вечером, ночи, ночью
    .noon = полдень
    .midnight = полночь
    .zone = время, времени, по времени
    .weekdays =
        понедельник, пн; понедельникам
        вторник, вт; вторникам
        среда, среду, ср; средам
        четверг, чт; четвергам
        пятница, пятницу, пт; пятницам
        суббота, субботу, сб; субботам
        воскресенье, вс; воскресеньям
    .months =
        январь, января, янв
        февраль, февраля, фев
        март, марта
        апрель, апреля, апр
        май, мая
        июнь, июня
        июль, июля
        август, августа, авг
        сентябрь, сентября, сен
        октябрь, октября, окт
        ноябрь, ноября, ноя
        декабрь, декабря, дек

tournament-entrants = { $players ->
    [0] Участников пока нет.
   *[other] Участники ({ $players }): { $names }
}
tournament-round = Тур { $round } из { $rounds }. Осталось доиграть партий: { $games }.
tournament-ended = { $why ->
    [exhausted] Турнир завершён досрочно, после тура { $round }: новые пары не составить без повторной встречи или второго свободного тура.
    [too-few] Турнир не состоялся: записалось меньше двух участников.
    [cancelled] Турнир отменён организатором.
    [unreachable] Турнир остановлен: я больше не могу писать в его канал.
   *[finished] Турнир завершён. Вот итоговая таблица.
}
tournament-deserted = Турнир завершён досрочно, после тура { $round }: осталось меньше двух участников.
tournament-unplayed = Турнир завершён без победителя.
tournament-series-over = Так было { $weeks ->
    [one] { $weeks } неделю
    [few] { $weeks } недели
    [many] { $weeks } недель
   *[other] { $weeks } недель
} подряд, поэтому он больше не повторяется.
tournament-left = Вы вышли из турнира. Начатая партия продолжается. Пока есть несыгранные партии, можно вернуться кнопкой «Участвовать».
tournament-cancelled = Турнир отменён.
tournament-game = { $games ->
    [1] { $name }, тур { $round }
   *[other] { $name }, тур { $round }, партия { $game } из { $games }
}
standing = **{ $points }** · { $buchholz } · { $berger }
standing-gone = { $presence ->
    [paused] пауза
    [removed] исключение
    [no-show] неявка
   *[left] вне турнира
}
standings-key = Очки · Бухгольц · Зоннеборн — Бергер
tie-breaks-key = Бухгольц — сумма очков соперников. Для Зоннеборна — Бергера очки каждого сначала умножаются на результат против него.
unplayed-key = Свободный тур в них не входит, а неявка считается партией.
round-played = Тур { $round }: { $score }, соперник — { $opponent } (очки: { $points })
round-bye = Тур { $round }: { $score } за свободный тур
next-not-entered = Вы не участвуете в этом турнире.
next-start = Вы в списке. Я позову вас, когда доска будет готова.
next-playing = Ваша партия идёт, соперник — { $opponent }.
next-bye = У вас свободный тур: пары нет, и он засчитывается как победа.
next-round = Вы играете в следующем туре. Я позову вас, когда доска будет готова.
next-rest = В туре { $round } вы отдыхаете. Я позову вас, когда будет готова следующая доска.
next-end = Ваши партии сыграны. Пьедестал появится, когда доиграют все.
next-left = Вы больше не в жеребьёвке. Чтобы вернуться, нажмите «Участвовать».
next-free = Вы в игре. Как только кто-то освободится, я составлю пару и позову вас.
next-paused = Вы на паузе, очки сохраняются. Начатая партия продолжается. Чтобы вернуться, присоединитесь снова.
next-queued = Discord принимает около одной доски в секунду; досок перед вашей: { $boards }. Ваши часы тоже ждут.
pause = Пауза
arena-terms = { $minutes } мин; победа — 2 очка, ничья — 1, вдвое больше после двух побед подряд
arena-on = Присоединяйтесь в любой момент. Конец { $when }. Идёт партий: { $games }.
arena-over = Время вышло. Незаконченные партии здесь не учитываются.
arena-late = Арена завершена, и эта партия в ней не учитывается.
missed = Вы пропустили партию и остаётесь вне турнира, пока не нажмёте **Участвовать**.
missed-last = Вы пропустили партию, и других у вас не осталось.
podium = { $winners ->
    [1] Побеждает **{ $names }**!
   *[other] **{ $names }** делят первое место!
}
podium-description = Пьедестал с тремя первыми местами.
honours = Турниры: сыграно { $played }, выиграно { $won }
honour = { $name }, { $date }: место { $place } из { $players }
join = Участвовать
leave = Выйти
start-now = Начать сейчас
start-now-question = Начать сейчас? Начало по плану — { $when }. Участников пока: { $players }.
start-now-yes = Да, начать
tournament-started = Турнир начался.
whole-table = Вся таблица
check-tie-breaks = Проверить коэффициенты игрока
other-tournaments = Другие турниры
cancel-tournament = Отменить турнир
cancel-tournament-question = Отменить этот турнир? Не будет ни новых партий, ни пьедестала, ни повторов. Начатые партии продолжатся.
cancel-tournament-yes = Да, отменить
keep-tournament = Не отменять
tournament-remove = Исключить игрока
tournament-remove-whom = Кого исключить?
tournament-remove-question = Исключить игрока **{ $name }**? Вернуться в этот турнир будет нельзя. Начатая партия продолжится. Я сообщу об этом игроку.
tournament-remove-yes = Да, исключить
tournament-removed = **{ $name }** больше не участвует в этом турнире.

## The leaderboard

leaderboard = Таблица лидеров
month-title = Результаты этого месяца
season = Сезон { $season }
all-games = Все игры
my-place = Моё место
this-month = Этот месяц
ratings = Рейтинги
previous = Назад
next = Далее
leaderboard-empty = Рейтинговых партий пока нет. Начните с { $command }.
leaderboard-own = Вы: { $line }
leaderboard-join = Доиграйте рейтинговую партию, чтобы попасть в таблицу.
leaderboard-live = Обновляется автоматически
leaderboard-posted = Я публикую здесь таблицу лидеров и буду её обновлять. Чтобы это прекратить, удалите её.
record-key = Победы–ничьи–поражения
record-all-games = Все сезоны, включая партии без рейтинга
record-rated-games = Только рейтинговые партии
provisional = предварительный
provisional-key = Предварительный до { $games ->
    [one] { $games } партии
    [few] { $games } партий
    [many] { $games } партий
   *[other] { $games } партий
}
provisional-key-pool = Предварительный, пока разных соперников меньше { $opponents }
page-of = Страница { $page } из { $pages }
points = { $points } очк.

## Profiles and history

profile-ranked = Рейтинг **{ $rating }**, место **{ $rank }** из { $players }
profile-provisional = Рейтинг **{ $rating }** (предварительный), место **{ $rank }** из { $players }
profile-idle = Рейтинг **{ $rating }**, вне таблицы до следующей рейтинговой партии
profile-unrated = В этом сезоне рейтинга здесь нет. Начать партию: { $command }.
streak-won = { $games ->
    [1] Серия: победа в последней партии
   *[other] Серия: { $games ->
        [one] { $games } победа
        [few] { $games } победы
        [many] { $games } побед
       *[other] { $games } побед
    } подряд
}
streak-drew = { $games ->
    [1] Серия: ничья в последней партии
   *[other] Серия: { $games ->
        [one] { $games } ничья
        [few] { $games } ничьи
        [many] { $games } ничьих
       *[other] { $games } ничьих
    } подряд
}
streak-lost = { $games ->
    [1] Серия: поражение в последней партии
   *[other] Серия: { $games ->
        [one] { $games } поражение
        [few] { $games } поражения
        [many] { $games } поражений
       *[other] { $games } поражений
    } подряд
}
against-you = Против вас
against-computer = Против компьютера
ladder-next = Следующий уровень: { $level }
ladder-play = Играть: { $computer }
ladder-suggestion = Следующая ступень в игре с компьютером: **{ $level }**.
ladder-beaten = Высший пройденный уровень
ladder-key = ⭐ без подсказок и возвратов хода
rated-games = { $games ->
    [one] { $games } рейтинговая партия
    [few] { $games } рейтинговые партии
    [many] { $games } рейтинговых партий
   *[other] { $games } рейтинговых партий
}
rating-chart = График рейтинга ({ rated-games }): лучший — { $best }, текущий — { $rating }.
history-title = Завершённые партии, страница { $page }
history-empty = Завершённых партий здесь пока нет.
history-game = { $outcome ->
    [win] Победа, соперник — { $opponent }
    [draw] Ничья, соперник — { $opponent }
    [loss] Поражение, соперник — { $opponent }
    [walkover] Победа за неявкой, соперник — { $opponent }
    [forfeit] Неявка, соперник — { $opponent }
    [void] Аннулирована, соперник — { $opponent }
   *[none] Остановлена, соперник — { $opponent }
}
open-a-game = Открыть партию
newer = Новее
older = Старее
download = Скачать

## The games

game-mancala = Манкала
    .blurb = шесть лунок, дополнительные ходы и захваты
game-azigo = Азиго
    .blurb = игра народа игбо: двадцать лунок и резерв
game-kalah = Калах
    .blurb = «capture» в мобильных играх: для захвата нужны камни напротив
game-oware = Овари
    .blurb = игра народов акан: забирайте двойки и тройки
game-avalanche = Лавина
    .blurb = сейте, пока камень не попадёт в пустую лунку (без рейтинга)
game-long = Длинная
    .blurb = манкала на двадцати лунках
game-mangala = Мангала
    .blurb = турецкая игра: забирайте чётное число камней
game-congkak = Конгкак
    .blurb = игра Юго-Восточной Азии: эстафета, семь лунок (без рейтинга)
game-ayoayo = Айоайо
    .blurb = игра йоруба с эстафетой: захват из пустой лунки
game-togyzkumalak = Тогызкумалак
    .blurb = казахская и кыргызская игра: девять лунок и туздык
game-bestemshe = Бестемше
    .blurb = малый тогызкумалак: пять лунок, без туздыка
game-bohnenspiel = Боненшпиль
    .blurb = немецкая игра в бобы: забирайте двойки, четвёрки и шестёрки
game-al-manqala = Аль-манкала
    .blurb = игра Палестины и Сирии: забирайте двойки и четвёрки
game-vai-lung-thlan = Вай лунг тлан
    .blurb = игра народа мизо: сейте по часовой стрелке, забирайте одиночные камни
game-nam-nam = Нам-нам
    .blurb = игра народов акан с эстафетой: собирайте четвёрки
game-hoyito = Ойито
    .blurb = доминиканская игра с эстафетой: составляйте четвёрки (без рейтинга)
game-endodoi = Эндодои
    .blurb = игра масаев с эстафетой на восьми лунках
game-pallanguzhi = Паллангули
    .blurb = тамильская игра: захват за пустой лункой
region = { $region ->
    [africa] Африка
    [asia] Азия
    [west] Европа и Америка
   *[familiar] Классика
}
as-written = как у вас написано
setting-row = Неравные лунки
    .meaning = в начале в каждом ряду { $value }

setting-bowls = Лунок в ряду
    .meaning = { $value ->
        [one] { $value } лунка
        [few] { $value } лунки
        [many] { $value } лунок
       *[other] { $value } лунок
    } в ряду
setting-seeds = Камней в лунке
    .meaning = { $value ->
        [one] { $value } камень
        [few] { $value } камня
        [many] { $value } камней
       *[other] { $value } камней
    } в каждой лунке
setting-moves = Лимит ходов
    .meaning = { $value ->
        [one] { $value } ход
        [few] { $value } хода
        [many] { $value } ходов
       *[other] { $value } ходов
    } у каждого
setting-heap = Камней в полной лунке
    .meaning = { $value ->
        [one] { $value } камень
        [few] { $value } камня
        [many] { $value } камней
       *[other] { $value } камней
    } в каждой полной лунке
setting-reserve = Резерв в начале игры
    .meaning = { $value ->
        [one] { $value } камень
        [few] { $value } камня
        [many] { $value } камней
       *[other] { $value } камней
    } в резерве в начале игры
setting-takes = Сколько камней захватывается
    .meaning = захват, если число камней напротив — { $counts }
setting-capture = Захваты через пустую лунку
    .meaning = { $value ->
        [always] для захвата не нужны камни напротив
        [opposite] для захвата нужны камни в лунке напротив
        [beyond] захватывается лунка за пустой
       *[never] без захватов через пустую лунку
    }
setting-extra-turn =
    .meaning = { $value ->
        [on] последний камень в своём амбаре даёт ещё ход
       *[off] без дополнительных ходов
    }
setting-relay = Посев эстафетой
    .meaning = { $value ->
        [on] из непустой лунки с последним камнем посев идёт дальше
        [next] посев идёт дальше из лунки за последним камнем
       *[off] ход кончается на последнем камне
    }
setting-tuzdik =
    .meaning = { $value ->
        [on] тройка может дать туздык
       *[off] без туздыка
    }
setting-leftovers = Остаток камней
    .meaning = { $value ->
        [owner] остаток достаётся хозяину ряда
        [last-four] последние четыре камня достаются тому, кто брал камни последним
       *[other] остаток достаётся игроку с опустевшим рядом
    }
setting-direction =
    .meaning = { $value ->
        [clockwise] посев по часовой стрелке
       *[counter-clockwise] посев против часовой стрелки
    }
setting-start-bowl = Исходная лунка
    .meaning = { $value ->
        [skipped] на полном круге исходная лунка пропускается
        [keeps-one] один камень остаётся в лунке
       *[sown] из лунки берутся все камни
    }
setting-large-bowl =
    .meaning = { $value ->
        [skipped] посев идёт мимо амбаров
       *[sown] посев идёт и в свой амбар
    }
setting-fours = Четвёрки при посеве
    .meaning = { $value ->
        [owner] каждая четвёрка достаётся хозяину ряда
        [mover] каждая четвёрка достаётся тому, кто её составил
       *[off] четвёрки остаются на месте
    }
setting-count = Захваты по числу
    .meaning = { $value ->
        [off] без захватов по числу
        [even] захват чётного числа камней
       *[other] захват, если с последним камнем стало { $counts }
    }
setting-count-in =
    .meaning = { $value ->
        [both] такие захваты действуют в обоих рядах
       *[theirs] такие захваты действуют только в чужом ряду
    }
setting-chain =
    .meaning = { $value ->
        [on] захват идёт цепочкой по другим лункам
       *[off] без захвата цепочкой
    }
setting-empty-row = Пустой ряд
    .meaning = { $value ->
        [waits] партия кончается, когда игроку нечем ходить
        [passes] игрок с пустым рядом пропускает ход
        [fed] пустой ряд нужно кормить
        [spared] пустой ряд нужно кормить, а опустошать ряд захватом нельзя
       *[ends] пустой ряд заканчивает партию
    }

brief-unlike = Отличия от игры «{ $game }»: { $settings }.
rules-changed = изменено правил: { $rules }

start-even = У каждого игрока ряд из { $bowls ->
    [one] { $bowls } лунки
    [few] { $bowls } лунок
    [many] { $bowls } лунок
   *[other] { $bowls } лунок
}, в каждой — { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камней
}, а в конце ряда — пустой амбар, большая лунка.
start-azigo = У каждого игрока ряд из { $bowls ->
    [one] { $bowls } лунки
    [few] { $bowls } лунок
    [many] { $bowls } лунок
   *[other] { $bowls } лунок
}. В его начале — { $full ->
    [one] { $full } лунка
    [few] { $full } лунки
    [many] { $full } лунок
   *[other] { $full } лунок
} по { $heap ->
    [one] { $heap } камень
    [few] { $heap } камня
    [many] { $heap } камней
   *[other] { $heap } камней
}, затем одиночный камень. Каждый амбар — это **резерв**, в котором { $reserve ->
    [one] { $reserve } камень
    [few] { $reserve } камня
    [many] { $reserve } камней
   *[other] { $reserve } камней
}.
start-uneven = У каждого игрока ряд лунок, где камней по ходу посева — { $counts }, а в конце ряда — пустой амбар, большая лунка.
start-clockwise = Начинают золотые. В нижнем ряду сеют влево, в верхнем — вправо.

## The parts of a game, one sentence each, for the rules page and the lessons

rule-lift = **Посев.** Возьмите все камни из любой своей лунки и разложите по одному в следующие лунки обоих рядов.
rule-keep-one = **Посев.** Если в вашей лунке несколько камней, один остаётся на месте; одиночный идёт дальше. Кладите по одному в следующие лунки обоих рядов.
rule-store-sown = В свой **амбар** вы по пути кладёте камень. Амбар соперника пропускается.
rule-store-skipped = В **амбары** не сеют. Там лежит только захваченное.
rule-skip-start = На **полном круге** исходная лунка пропускается.
rule-relay-on = **Эстафета.** Если последний камень попал в непустую лунку любого ряда, так же возьмите камни из неё и сейте дальше.
rule-relay-next = **Эстафета.** Если сразу за последним камнем идёт непустая лунка (не амбар), так же возьмите камни из неё и сейте дальше.
rule-relay-count = Захват по числу завершает эстафету.
rule-relay-tuzdik = Новый туздык завершает эстафету.
rule-laps = Эстафета обрывается после 500-го этапа и тогда ничего не забирает.
rule-go-again = **Ходите снова**, если последний камень попал в ваш амбар.
rule-fours-owner = **Четвёрки.** Если с любым упавшим камнем в лунке стало ровно четыре, они сразу достаются хозяину ряда.
rule-fours-mover = **Четвёрки.** Если с любым упавшим камнем в лунке любого ряда стало ровно четыре, они сразу достаются вам.
rule-fours-count = Если последний камень даёт захват по числу, действует он.
rule-capture-always = **Захват.** Если последний камень попал в пустую лунку вашего ряда, он уходит в ваш амбар вместе со всеми камнями напротив. Если напротив пусто, он уходит туда один.
rule-capture-opposite = **Захват.** Если последний камень попал в пустую лунку вашего ряда, а напротив есть камни, он уходит в ваш амбар вместе с ними. Если напротив пусто, он остаётся.
rule-capture-beyond = **Захват.** Если лунка за вашим последним камнем пуста, заберите камни из следующей за ней. Амбары не в счёт.
rule-capture-relay = Это действует только там, где эстафета остановилась.
rule-count-theirs = **Захват.** Если с последним камнем в лунке соперника стало { $counts }, заберите из неё все камни.
rule-count-both = **Захват.** Если с последним камнем в лунке любого ряда стало { $counts }, заберите из неё все камни.
even-number = чётное число
rule-chain-back = **Цепочка.** Захват по числу берёт подряд и предыдущие лунки, пока для них верно то же условие.
rule-chain-on = **Цепочка.** Захват за пустой лункой продолжается, пока за пустой лункой идёт непустая.
rule-tuzdik = **Туздык.** Если с последним камнем в лунке соперника стало три, заберите их, и лунка станет вашим туздыком с пометкой X. Так нельзя, если туздык у вас уже есть, если лунка последняя в ряду или если у туздыка соперника тот же номер.
rule-toll = Каждый камень, попавший в туздык, уходит в амбар его хозяина, чей бы ни был ход.
rule-no-captures = **Захватов нет**.
rule-feed = **Кормление.** Если ряд соперника пуст, после вашего хода в нём должен остаться камень.
rule-spare = Последний камень, который забрал бы все камни соперника, не забирает **ничего**.
rule-spare-fours = Четвёрки забираются всё равно.
rule-pass = Игрок с пустым рядом **пропускает ходы**, пока в нём снова не появится камень.
rule-end-either = **Конец** наступает, как только пустеет любой из рядов.
rule-end-both = **Конец** наступает, когда пусты оба ряда.
rule-end-stuck = **Конец** наступает, когда у игрока нет хода.
rule-end-early = Партия кончается и тогда, когда в амбаре больше половины камней или позиция повторилась.
rule-end-third = Если ряд пуст — только на третий раз.
rule-sweep-owner = Каждый забирает остаток из своего ряда; побеждает тот, чей амбар полнее.
rule-sweep-other = Игрок с пустым рядом забирает остаток из ряда соперника; иначе каждый забирает свой. Побеждает тот, чей амбар полнее.
rule-last-four = Если после хода в рядах осталось **не больше четырёх камней**, они достаются тому, кто последним получил камни за этот ход, а если таких нет — ходившему.
start-directions = Начинают золотые. В нижнем ряду сеют вправо, в верхнем — влево.

azigo-sow = **Сейте** только в своём ряду, по камню в лунку, переходя от последней лунки к первой. Если камней несколько, один остаётся на месте; одиночный переходит в следующую лунку.
azigo-reserve = Или сейте из **резерва**: сколько угодно камней, начиная с первой лунки своего ряда.
azigo-capture = **Захват.** Если напротив вашего последнего камня число камней — { $counts }, они уходят в ваш резерв.
azigo-run = То же с предыдущими лунками — назад по пути посева и через край ряда, пока не встретится другое число.
azigo-no-seeds = Если в свой ход у вас нет камней ни в ряду, ни в резерве, вы проигрываете.
azigo-finish = **Конец.** Когда каждый сделает { moves }, побеждает тот, у кого больше камней в ряду и резерве.

print = Распечатать
print-ready = **{ $game }**: доска для настоящих камней и правила. Печатайте на A4 или Letter, с одной стороны листа.
print-start = Положите в каждую лунку столько камней, сколько в ней написано, и сейте по стрелкам.
print-way-back = Линия из точек ведёт от последней лунки ряда обратно к первой.
print-first = Эта сторона ходит первой
print-second = Эта сторона ходит второй
print-sheet = Лист { $number } из { $sheets }
print-tape-to = Отрежьте по этой линии и приклейте к листу { $number }
print-covered-by = Сюда кладётся лист { $number }
print-joining = Печатайте все листы доски в одном масштабе. Каждый лист, начиная со второго, обрежьте по штриховой линии слева, положите на предыдущий так, чтобы половинки ромбов сошлись, и приклейте скотчем.
origin-azigo = Азиго — игра народа игбо из Нигерии. Эти правила записаны в Аро-Чуку; в других городах они свои. Мы отступаем от традиции дважды: есть лимит ходов, а резервы открыты, а не спрятаны.

origin-oware = Овари — игра народов акан из Ганы. Здесь её разновидность абапа.
origin-mangala = Мангала — турнирная игра Турции. Название у неё османское, а эти правила появились в 2009 году. В турнирном матче пять партий; здесь каждая считается отдельно.
origin-congkak = В конгкак играют на островах Юго-Восточной Азии, где его зовут также сунгка, конгклак и дакон. Мы отступаем от традиции трижды: обычно сеют по часовой стрелке, игроки часто начинают одновременно, а игра идёт в несколько раундов со «сгоревшими» лунками. Начиная в одиночку, первый игрок может победить ещё до хода второго, поэтому игра идёт без рейтинга.
origin-ayoayo = Айоайо — игра народа йоруба из Нигерии. Более известная ayò ọlọ́pọ́n — это овари. Предел в 500 этапов и конец при повторении позиции добавили мы, чтобы любой ход и любая партия заканчивались.

origin-togyzkumalak = Тогызкумалак — казахская и кыргызская игра; в Кыргызстане её зовут тогуз коргоол. Конец при повторении позиции добавили мы, чтобы любая партия заканчивалась. Кроме того, остаток у нас уходит в казаны и после набора больше половины: победитель от этого не меняется.
origin-bestemshe = Бестемше — младшая казахская родня тогызкумалака. Конец при повторении позиции добавили мы, чтобы любая партия заканчивалась. Кроме того, остаток у нас уходит в казаны и после набора больше половины: победитель от этого не меняется.
also-called = Другие названия: { $names }.
origin-bohnenspiel = В боненшпиль играли балтийские и прусские немцы; Ян описал его в 1923 году. Конец при повторении позиции добавили мы.
origin-al-manqala = Аль-манкала — игра Палестины и Сирии. Камни, которые ходят по кругу без конца, по традиции делят пополам, а у нас их забирают как остаток. Остаток берёт и тот, чей ряд опустел от захвата: это наше толкование.
origin-vai-lung-thlan = Вай лунг тлан — игра народа мизо из Индии; Шекспир описал её в 1912 году. Досрочные окончания добавили мы.
origin-nam-nam = Нам-нам — игра народов акан из Ганы. По традиции в неё играют на лунки, в несколько раундов; здесь раунд один. Предел этапов и досрочные окончания добавили мы.
origin-hoyito = Ойито — игра из Доминиканской Республики. В неё играют и в несколько раундов; здесь раунд один. Предел этапов и досрочные окончания добавили мы. Чаще побеждает второй игрок, поэтому игра идёт без рейтинга.
origin-endodoi = Эндодои — игра масаев; доски для неё бывают разного размера. Предел этапов и досрочные окончания добавили мы.
origin-pallanguzhi = Паллангули — тамильская игра со множеством местных разновидностей. По традиции в неё играют в несколько раундов; здесь раунд один, а камней по шесть, как в записи Дураи 1928 года. Предел этапов и досрочные окончания добавили мы.

## House rules

house-rules = Свои правила
workshop-advice = Ответьте на любые из четырёх вопросов. «Сохранить» даст правилам название для всего сервера.
workshop-changed = Эти правила отличаются от сохранённых под названием **{ $name }**.
workshop-known = Это правила игры **{ $game }**.
workshop-code = На любом сервере укажите в поле `rules` { $code }
workshop-board = Доска
    .question = Как выглядит доска?
workshop-sowing = Посев
    .question = Как сеют камни?
workshop-capturing = Захват
    .question = Как забирают камни?
workshop-end = Конец
    .question = Как кончается партия?
workshop-more = Другие изменения
workshop-row-field = Камней в каждой лунке, например 1,2,3,4,5,6
workshop-try = Попробовать
workshop-copy = Копировать в мою мастерскую
workshop-author = Автор: **{ $name }**
workshop-save-changes = Сохранить изменения
workshop-save-new = Сохранить как новые
workshop-remove-question = Удалить правила **{ $name }** с этого сервера? В партиях, где по ним играют, они останутся.
workshop-remove-yes = Да, удалить
fair = Равны ли шансы?
fair-played = **Оценка** по { $games ->
    [one] { $games } партии
    [few] { $games } партиям
    [many] { $games } партиям
   *[other] { $games } партиям
} равных по силе компьютеров: первый игрок набирает **{ $score }%** очков, партия обычно длится { moves }, ничьих — { $draws }%.
fair-proven = { $winner ->
    [first] **Доказано:** при лучшей игре первый игрок побеждает с разницей в { $seeds ->
        [one] { $seeds } камень
        [few] { $seeds } камня
        [many] { $seeds } камней
       *[other] { $seeds } камней
    }.
    [second] **Доказано:** при лучшей игре второй игрок побеждает с разницей в { $seeds ->
        [one] { $seeds } камень
        [few] { $seeds } камня
        [many] { $seeds } камней
       *[other] { $seeds } камней
    }.
   *[nobody] **Доказано:** при лучшей игре это ничья.
}
fair-differs = Люди ошибаются, как и эти компьютеры, поэтому ваши партии будут ближе к оценке, чем к лучшей игре.
fair-verdict = { $verdict ->
    [endless] Партии слишком длинные, чтобы проверить игру за несколько секунд.
    [over-at-once] ⚠️ Эта игра кончается почти сразу.
    [never-scores] ⚠️ Никто не получает камней, пока не заберут остаток.
    [first] ⚠️ На практике преимущество у первого игрока.
    [second] ⚠️ На практике преимущество у второго игрока.
    [dull] ⚠️ Игра равная, но скучная: партии чаще всего кончаются быстро или вничью.
   *[fair] ✅ Шансы есть у обеих сторон.
}
fair-nearby = С одним изменением первый игрок набирает { $score }% очков: { $change }.
fair-no-nearby = Исправить это одним изменением мне не удалось.
fair-use = Внести это изменение
workshop-saved-by = Автор: **{ $name }**. Укажите название этих правил в поле `rules` вызова.
workshop-removed = Правила **{ $name }** удалены. В партиях, где по ним играют, они остаются.
refusal-rules-removed = Эти правила удалены.
workshop-presets = Взять игру за основу
workshop-saved = Сохранённые на этом сервере
save = Сохранить
save-form = Сохранить эти правила
save-form-field = Их название
remove = Удалить
challenge-anyone = Открытый вызов

## Lessons

learners-friend = Друг
exercise-heading = { $game }, { $number } из { $exercises }: { $title }
exercise-did = { $fell ->
    [own] Вы сеете { $sowing }, и последний камень попадает в вашу лунку { $bowl }.
    [across] Вы сеете { $sowing }, и последний камень попадает в лунку { $bowl } чужого ряда.
   *[store] Вы сеете { $sowing }, и последний камень попадает в ваш амбар.
}
exercise-captured = { $fell ->
    [own] Вы сеете { $sowing }, последний камень попадает в вашу лунку { $bowl }, и вы забираете { $seeds ->
        [one] { $seeds } камень
        [few] { $seeds } камня
        [many] { $seeds } камней
       *[other] { $seeds } камней
    }.
   *[across] Вы сеете { $sowing }, последний камень попадает в лунку { $bowl } чужого ряда, и вы забираете { $seeds ->
        [one] { $seeds } камень
        [few] { $seeds } камня
        [many] { $seeds } камней
       *[other] { $seeds } камней
    }.
}
exercise-wrong = Нужен другой ход, попробуйте ещё раз.
lesson-bao-notation = Ход записывают как лунку и стрелку. Звёздочка значит, что он ничего не захватывает.
lesson-welcome = Побеждает тот, кто соберёт больше камней в своём амбаре — большой лунке. Ваш — рядом с вашим именем.
lesson-side = { $row ->
    [top] Ваш ряд — верхний, в нём сеют влево.
    [top-clockwise] Ваш ряд — верхний, в нём сеют вправо.
    [bottom-clockwise] Ваш ряд — нижний, в нём сеют влево.
   *[bottom] Ваш ряд — нижний, в нём сеют вправо.
}
lesson-other = Урок другой игры
lesson-title = { $topic ->
    [sow] Посев
    [large-bowl] По кругу
    [full-lap] Полный круг
    [relay] Эстафета
    [go-again] Ещё ход
    [fours] Четвёрки
    [capture] Захват
    [count] Захват по числу
    [run] Захват цепочкой
    [tuzdik] Взятие туздыка
    [toll] Доход с туздыка
    [feed] Кормление
    [spare] Пощада
    [pass] Пропуск хода
    [last-four] Последние четыре
   *[finish] Конец и подсчёт
}
lesson-goal = { $topic ->
    [sow] **Нажмите { $bowl }.**
    [large-bowl] **Сейте из единственной лунки, где камней хватит до чужого ряда.**
    [full-lap] **Сейте из единственной лунки, где камней хватит на полный круг.**
    [relay] **Найдите ход, с которого начнётся эстафета.**
    [go-again] **Найдите лунку, где камней хватит ровно до вашего амбара.**
    [fours] **Найдите ход, который составит четвёрку.**
    [capture] **Найдите ход с таким захватом.**
    [count] **Найдите ход с таким захватом.**
    [run] **Найдите ход с захватом цепочкой.**
    [tuzdik] **Найдите ход, который даёт туздык.**
    [toll] **Посейте камень в свой туздык.**
    [feed] **Сделайте единственный подходящий ход.**
    [spare] **Найдите ход, который забрал бы их все, и посмотрите, что выйдет.**
    [pass] **Найдите ход, после которого другу придётся пропустить свой.**
    [last-four] **Найдите ход, после которого останется так мало камней.**
   *[finish] **Найдите ход, который закончит партию вашей победой.**
}
course-done = Можно играть! Попробуйте `/mancala computer` или вызовите друга: `/mancala challenge`.
course-short = Для первой партии подойдёт короткая игра: { $settings }.
course-play-short = Сыграть короткую партию
course-variants = В уроке своя маленькая доска. Размер и ограничения игры покажет кнопка «Правила» у любой доски.
try-again = Ещё раз

lesson-azigo-sow = Посев
    .task = В этом уроке по восемь лунок в ряду. Ваш ряд — нижний, вы сеете по нему вправо. Один камень остаётся на месте, если он не единственный. **Нажмите A.**
    .praise = Один камень остался, а четыре легли в B, C, D и E.
lesson-azigo-round = По кругу
    .task = Вы сеете только в своём ряду. За последней лункой идёт первая. **Выберите лунку, посев из которой дойдёт по кругу до A.**
    .praise = Камни легли в H, A и B. В чужой ряд они не попадают никогда.
lesson-azigo-capture = Захват
    .task = **Заберите камни из E.**
    .praise = Захваченные камни идут в ваш резерв — большую лунку рядом с вашим именем.
lesson-azigo-reserve = Резерв
    .task = Теперь ваш ряд — верхний: он начинается с H, и в нём сеют влево. Из резерва можно посеять сколько угодно камней, начиная с этой первой лунки. **Нажмите «Резерв» и посейте ровно столько, чтобы забрать камни из E.**
    .praise = Четыре камня: H, G, F, E. Камни напротив — ваши.
lesson-azigo-finish = Конец партии
    .task = Ваш ряд снова нижний. Игрок без камней в ряду и резерве проигрывает. **Заберите последние камни друга.**
    .praise = Победа! Но чаще партия идёт до лимита ходов, и побеждает тот, у кого больше камней в ряду и резерве.

## Settings

settings-title = Ваши настройки
settings-board = Доска: { $state }
settings-notifications = Уведомления: { $state }
settings-still = обычная картинка
settings-everywhere = Они действуют на всех серверах. Ваш стиль применяется к вашей доске, а если её нет — к общей.
state-on = вкл.
state-off = выкл.
switch-reminders = Напоминания
    .about = сообщение, когда медленная партия ждёт вас или закончилась
switch-turn-pings = Сигнал о ходе
    .about = сообщение, как только настал ваш ход
switch-text-board = Доска текстом
    .about = в ваших партиях число камней пишется рядом с картинкой
switch-turn-board = Поворот доски
    .about = в партиях между людьми внизу ряд того, чей ход
switch-data-saver = Экономия трафика
    .about = ваши партии идут только текстом, без картинок
switch-moving-board = Живая доска
    .about = ход раскладывается по камню, кроме партий с контролем на всю игру
switch-dms = Доски в ЛС
    .about = каждый ход медленной партии приходит вам на отдельной доске
dms-offer = Присылать вам каждый ход в следующий раз? Он придёт в личные сообщения, на доске с вашей стороны. Я спрашиваю один раз; это есть и в `/mancala settings`.
dms-hello = Ваши ходы в медленных партиях будут приходить сюда. Отключить это можно в `/mancala settings`.
dms-stopped = { $you }, мне не удалось написать вам о партии (соперник: **{ $opponent }**), поэтому доски в личных сообщениях выключены.
refusal-dms-closed = Мне не удалось вам написать, поэтому доски остаются в своих каналах. Разрешите личные сообщения в настройках конфиденциальности нашего общего сервера и попробуйте снова.
refusal-dm-failed = Discord сейчас не принимает мои личные сообщения, поэтому ничего не изменилось. Попробуйте через минуту.
refusal-pool-off = Владелец бота отключил поиск соперников. `/mancala challenge` и `/mancala computer` по-прежнему работают.
refusal-barred = Владелец бота закрыл вам доступ в пул. Как с ним связаться, сказано в `/mancala help`.
refusal-pool-dms-closed = Мне не удалось написать вам в ЛС, а доски приходили бы туда, поэтому я не ищу соперника. Разрешите личные сообщения в настройках конфиденциальности нашего общего сервера и попробуйте снова.
refusal-not-rated = В пуле играют только на рейтинг, а эта игра — без рейтинга. В любую можно сыграть через `/mancala challenge`.
refusal-pool-private = Партии из пула никогда не публикуются в каналах.
refusal-avoided = Вы просили больше никогда не сводить вас с этим игроком.
refusal-in-quick-game = У вас идёт быстрая партия. Сначала закончите её: доску покажет `/mancala board`.
refusal-rematch-asked = Вы уже предложили этот реванш. `/mancala find` поищет нового соперника.
my-side = Моя сторона
export = Копия моих данных
export-ready = Вот всё, что я о вас храню. Время указано в секундах с 1970 года.
export-part = Ваши партии не помещаются в один файл. Нажмите кнопку, чтобы получить продолжение. Время указано в секундах с 1970 года.
export-last = Это последний файл с вашими данными.
export-description = Ваши данные
forget = Забыть меня
forget-question =
    Забыть вас везде? Ваши текущие партии будут сданы, вызовы закрыты, а ID и имена удалены из моих записей вместе с рейтингами. Отменить это нельзя.
    -# Сообщения, которые уже есть в Discord, останутся. Если вы играли в пуле, хеш вашего ID хранится с этими партиями 30 дней на случай жалобы.
forget-yes = Да, забыть меня
forget-failed = Нет связи с моими записями, поэтому, возможно, сделано не всё. Нажмите кнопку ещё раз чуть позже.
forgotten-already = Я вас уже не знаю, так что забывать больше нечего.
forgotten = Готово: { $games ->
    [one] { $games } партия сдана
    [few] { $games } партии сданы
    [many] { $games } партий сдано
   *[other] { $games } партий сдано
}, и я вас больше не знаю. Возвращайтесь — начнём с чистого листа.

## Moderation

pairing = { $south } — { $north }
cancelled = Это нажатие ничего не изменило.
abort-which = Какую партию остановить? Здесь самые новые; `player` сужает список.
abort-nothing = Нет партий, которые можно остановить.
abort-question = Остановить партию **{ $south }** — **{ $north }**? Она закончится без результата, и возобновить её будет нельзя.
abort-yes = Да, остановить
aborted = Партия остановлена, без результата.
void-which = Какой результат аннулировать? Здесь самые новые; `player` сужает список.
void-question = Аннулировать партию **{ pairing }**? { $result } Рейтинги сезона будут пересчитаны без неё. Отменить это нельзя.
void-yes = Да, аннулировать
void-all = Аннулировать все
void-all-question = Аннулировать все рейтинговые и турнирные результаты игрока **{ $name }** во всех сезонах? Рейтинги и турнирные таблицы будут пересчитаны без них. Отменить это нельзя.
void-all-yes = Да, аннулировать все
voided = { $results ->
    [one] { $results } результат аннулирован
    [few] { $results } результата аннулированы
    [many] { $results } результатов аннулировано
   *[other] { $results } результатов аннулировано
}, рейтинги пересчитаны.
unrank-which = Кого убрать из таблицы лидеров? Здесь её верхушка; `player` найдёт любого по имени или ID.
pick-a-player = Выберите игрока
unrank-question = Убрать игрока **{ $name }** из таблицы лидеров? Все результаты сохранятся, а следующая рейтинговая партия вернёт игрока в таблицу.
unrank-yes = Да, убрать
unranked = **{ $name }** вне таблицы лидеров до следующей рейтинговой партии.
season-question = Завершить сезон { $season }? Все снова начнут с 1500, а старые итоги останутся в таблице лидеров.
season-yes = Да, новый сезон
season-begun = Начался сезон { $season }.
default-rules = Правила по умолчанию на этом сервере: **{ $game }**.
default-rules-unrated = Правила по умолчанию на этом сервере: **{ $game }**. Партии по ним идут без рейтинга.
erase-question = Стереть партии этого сервера, включая текущие, а также рейтинги, сезоны, сохранённые правила и данные игроков? Отменить это нельзя.
erase-yes = Да, стереть всё
erased = Всё, что хранилось у меня для этого сервера, стёрто.
message-erased = Закрыто: модератор стёр данные этого сервера.

## Help

help =
    ### Манкала с друзьями
    Выберите свою лунку, и камни из неё лягут по одному вокруг доски. Побеждает тот, чей амбар полнее.
    `/mancala play` ваши партии, открытые вызовы, новая партия
    `/mancala learn` урок на две минуты
    `/mancala board` возвращает вашу партию в конец чата

help-play =
    {"**"}Играйте**
    `/mancala play` ваши партии, открытые вызовы, новая партия
    `/mancala challenge` вызов другу или всем желающим
    `/mancala find` соперник с любого сервера
    `/mancala computer` пять уровней, от новичка до идеального игрока
    `/mancala crowd` весь канал голосует за каждый ход
    `/mancala board` возвращает вашу партию в конец чата
    `/mancala puzzle` каждый день новая задача
    -# Кнопка «Ещё» у доски: предложить ничью, попросить вернуть ход или сдаться.
    .label = Играйте

help-learn =
    {"**"}Учитесь**
    `/mancala learn` урок на две минуты
    `/mancala rules` манкала, овари, тогызкумалак и другие
    `/mancala study` любая позиция или партия, ход за ходом
    `/mancala train` ваши ошибки в виде упражнений
    `/mancala house-rules` придумайте свои правила
    .label = Учитесь

help-climb =
    {"**"}Соревнуйтесь**
    `/mancala tournament` ваша следующая партия и таблица
    `/mancala leaderboard` лидеры этого сервера
    `/mancala profile` рейтинг и результаты
    `/mancala history` повтор и разбор прошлых партий
    `/mancala settings` язык, напоминания, ваши данные
    .label = Соревнуйтесь

help-moderator =
    {"**"}Модерируйте**
    `/mancala-admin tournament` создаёт турнир, который идёт сам
    `/mancala-admin leaderboard` публикует обновляемую таблицу лидеров
    `/mancala-admin puzzle` публикует здесь задачу дня
    `/mancala-admin abort` останавливает партию
    `/mancala-admin void` аннулирует результаты
    `/mancala-admin unrank` убирает игрока из таблицы
    `/mancala-admin season` начинает новый сезон
    `/mancala-admin rules` задаёт правила по умолчанию
    `/mancala-admin language` задаёт язык сервера
    `/mancala-admin erase` стирает данные сервера
    .label = Модерируйте

## When something has gone wrong

database-failed = Нет связи с моими записями, поэтому ничего не изменилось. Попробуйте ещё раз чуть позже.
broke = У меня что-то пошло не так. Ваша партия цела; попробуйте ещё раз.
no-files = Здесь Discord не принимает от меня файлы. Попробуйте на другом сервере или в личных сообщениях со мной.
was-slow = Простите за ожидание. Уже несу.
too-slow-for-a-form = Форма не успела открыться. Нажмите ещё раз.

## Refusals

refusal-unreadable = Этого я не понимаю. `/mancala board` покажет вашу партию, а `/mancala help` — всё остальное.
refusal-no-such-game = У меня нет записи об этой партии. Начать новую: `/mancala challenge`.
refusal-damaged = Запись этой партии повреждена: её нельзя ни показать, ни продолжить. Начать новую: `/mancala challenge`.
refusal-busy = Сейчас у меня очень много дел, и ничего не изменилось. Попробуйте ещё раз чуть позже.
refusal-too-much-at-once = Вы запросили сразу слишком много, поэтому этот запрос пропущен. Повторите его, когда придут остальные ответы.
refusal-too-many-files = Вам только что отправлено много больших файлов. Попробуйте ещё раз через несколько минут.
refusal-in-hand = Уже делаю. Ответ на первое нажатие скоро придёт.
refusal-challenged-self = Себя вызвать нельзя. Укажите друга, оставьте `opponent` пустым для открытого вызова или попробуйте `/mancala computer`.
refusal-challenged-bot = Другие боты не могут нажимать мои кнопки. Укажите человека или попробуйте `/mancala computer`.
refusal-own-challenge = Это ваш собственный вызов. Дождитесь ответа или нажмите «Изменить», чтобы поправить или отозвать его.
refusal-not-your-challenge = Этот вызов адресован не вам. Создать свой: `/mancala challenge`.
refusal-not-challenger = Отозвать вызов или изменить условия может только его автор.
refusal-open-to-all = Этот вызов открыт для всех, отклонять его не нужно.
refusal-just-challenged = Вы только что бросили такой вызов, и он ещё открыт.
refusal-just-started = Вы только что начали такую партию. `/mancala board` покажет её.
refusal-hidden = Здесь Discord показал бы это только вам, и больше никто бы не увидел. Попробуйте в канале, где вам можно писать и использовать внешние приложения, или в личных сообщениях с другом.
refusal-too-many-challenges = У вас { $most ->
    [one] { $most } открытый вызов
    [few] { $most } открытых вызова
    [many] { $most } открытых вызовов
   *[other] { $most } открытых вызовов
} — это предел. Сначала отзовите один.
refusal-too-many-games = У вас { $most ->
    [one] { $most } текущая партия
    [few] { $most } текущие партии
    [many] { $most } текущих партий
   *[other] { $most } текущих партий
} — это предел. Сначала доиграйте одну; список покажет `/mancala board`.
refusal-challenger-too-busy = У автора вызова { $most ->
    [one] { $most } текущая партия
    [few] { $most } текущие партии
    [many] { $most } текущих партий
   *[other] { $most } текущих партий
} — это предел. Попробуйте, когда одна закончится.
refusal-spectator = В этой партии вы зритель. Начать свою: `/mancala challenge`.
refusal-not-your-turn = Сейчас не ваш ход.
refusal-your-move = Сейчас ваш ход: выберите лунку. Так вы и отметитесь.
refusal-forfeited = В этой партии вам засчитана неявка. Что дальше, покажет `/mancala tournament`.
refusal-moved-on = Партия ушла вперёд, поэтому нажатие ничего не изменило. На доске — текущая позиция.
refusal-game-over = Эта партия окончена.
refusal-game-not-over = Это только для завершённых партий.
refusal-not-a-number = «{ $typed }» — не число камней. Напишите его цифрами, например 3.
refusal-no-open-games = Здесь у вас нет текущих партий. Начните с `/mancala challenge` или `/mancala computer`.
refusal-brought-already = В этот ход вы уже переносили доску, а часы соперника идут. Перенести её снова можно после его хода.
refusal-no-hints = Подсказки есть только в партиях с компьютером.
refusal-no-moves-yet = Ходов ещё не было.
refusal-own-offer = Это ваше предложение. Дождитесь ответа или нажмите «Отклонить», чтобы его отозвать.
refusal-offer-pending = На доске уже есть предложение. Сначала на него нужно ответить.
refusal-offered-already = В этой позиции от вас уже было предложение. Новое можно сделать после следующего хода.
refusal-offers-used-up = У вас уже { $most ->
    [one] { $most } непринятое предложение
    [few] { $most } непринятых предложения
    [many] { $most } непринятых предложений
   *[other] { $most } непринятых предложений
} — это предел для одной партии.
refusal-nothing-to-take-back = Ваших ходов ещё не было, возвращать нечего.
refusal-rematch-offered = Реванш уже предложен. Поищите его ниже или используйте `/mancala challenge`.
refusal-rematch-begun = Этот реванш уже начат. `/mancala board` покажет ваши партии, а `/mancala challenge` начнёт новую.
refusal-rematch-there = Я не могу писать там, где шла эта партия. Предложите реванш с её доски в том чате.
rematch-posting = Отправляю ваше предложение реванша в { $channel }.
refusal-shared-already = Повтором этой партии уже поделились.
refusal-opponent-gone = Вашего соперника больше нет в моих записях. Начать новую партию: `/mancala challenge`.
refusal-no-random-start = В этих правилах нет случайного начала. Не указывайте `start` или выберите другую игру.
refusal-no-level-start = Равные доски доказаны только для `mancala` и `kalah` обычного размера.
refusal-large-handicap = В этой игре `handicap` не больше { $most } в любую сторону.
refusal-needs-server = Для этого нужен сервер, куда добавлен бот. Играть можно и здесь, но без рейтинга.
refusal-bot-missing = На этом сервере есть мои команды, но нет самого бота, поэтому я не могу напоминать о ходе, обновлять доску самостоятельно, проводить турниры и публиковать задачу дня. Добавить бота может тот, у кого есть право «Управлять сервером»: <{ $link }>
refusal-not-moderator = Это для модераторов: нужно право «Управлять сервером».
refusal-not-host = Это для организаторов и модераторов: нужно право «Управление событиями» или «Управлять сервером».
refusal-no-such-entrant = Этот человек не участвует в турнире.
refusal-removed = Организатор исключил вас из этого турнира.
refusal-not-author = Изменить или удалить эти правила может только их автор или модератор.
refusal-default-rules = Это правила сервера по умолчанию, поэтому изменить их может только модератор. Свои вы можете сохранить под новым названием.
rules-bad-row = «{ $typed }» — не ряд. Напишите от 1 до 20 чисел от 0 до 12, не одни нули, например row=1,2,3,4,5,6.
rules-row-and-size = Укажите либо row, либо bowls и seeds: у ряда с неравными лунками свои числа.
rules-bad-code = «{ $typed }» — неполный код. Скопируйте его ещё раз.
refusal-bad-name = В названии должно быть от 1 до { $most ->
    [one] { $most } символа
    [few] { $most } символов
    [many] { $most } символов
   *[other] { $most } символов
}. Нажмите «Сохранить» и введите другое.
refusal-name-is-rules = Это название уже читается как правила. Нажмите «Сохранить» и введите другое.
refusal-name-taken = На сервере уже есть правила с таким названием. Нажмите «Сохранить» и введите другое.
refusal-too-many-house-rules = На сервере уже { $most ->
    [one] { $most } набор
    [few] { $most } набора
    [many] { $most } наборов
   *[other] { $most } наборов
} правил — это предел. Сначала удалите один.
refusal-nothing-to-void = Нет рейтинговых результатов для аннулирования.
refusal-nobody-ranked = Я не нахожу такого игрока в таблице лидеров.
refusal-unfinished = Дело начато, но пропала связь с моими записями. Когда она вернётся, я всё закончу без напоминаний.
refusal-study-gone = Эта доска анализа удалена: ею не пользовались неделю. Новую откроет `/mancala study` или «Разбор».
refusal-still-playing = Это позиция из партии, которую вы сейчас играете с человеком. Проанализируйте её, когда партия закончится.
refusal-still-puzzling = Это раскрыло бы задачу, которую вы ещё не завершили. Сегодняшняя задача: `/mancala puzzle`.
refusal-other-line = С тех пор вы попробовали другой вариант. Начните снова с доски анализа.
refusal-exercise-gone = Этого упражнения больше нет. `/mancala train` откроет другое.
refusal-no-clear-mistake = Присмотревшись, я не нахожу в этой партии вашей явной ошибки, которую можно сейчас переиграть.
refusal-no-best-move = Там ни один ход явно не лучше другого, так что искать нечего.
refusal-position-shared = Вы уже делились этой позицией здесь.
refusal-share-gone = Ответы на эту позицию больше не принимаются.
refusal-channel-has-crowd = В этом канале зал уже играет: { $link }
refusal-no-such-vote = «{ $typed }» не годится для `vote`. Укажите время с единицей, от `15s` до `1d`, например `30s` или `5m`.
refusal-teams-have-no-level = С `teams` компьютер не играет, поэтому не указывайте `level`.
refusal-vote-closed = Это голосование закрыто, и голос не учтён. Через несколько секунд доска покажет следующее.
refusal-other-team = Вы в другой команде и сможете голосовать, когда будет её ход.
refusal-not-starter = Остановить партию может только тот, кто её начал, или модератор.
refusal-crowd-is-playing = Эта позиция — из партии, которую играет зал. Изучите её, когда партия закончится.
refusal-no-more-puzzles = Тренировочные задачи для вас закончились. Завтра будет новая задача дня.
refusal-puzzle-shared = Вы уже поделились этим результатом.
refusal-card-shared = Этими правилами здесь уже поделились меньше десяти минут назад.
refusal-no-such-zone = Я не знаю часового пояса «{ $typed }». Напишите латиницей крупный город поблизости, смещение вроде `UTC+1` или время на ваших часах.
refusal-which-zone = По «{ $typed }» нельзя точно определить часовой пояс. Укажите в `zone`: { $choices }.
refusal-cannot-post = Я не могу публиковать здесь доски. Нужны права «Просматривать каналы», «Отправлять сообщения» и «Прикреплять файлы», и это не должна быть приватная ветка.
refusal-no-such-time = Не могу прочесть «{ $typed }» как время. Напишите, например, `90m`, `20:00` или «в пятницу в 20:00» либо вставьте метку времени Discord.
refusal-time-too-far = До этого времени слишком далеко. Предел в днях: { $most }.
refusal-which-time = Ничего не опубликовано. Повторите команду, указав нужное время в `starts`.
doubt-wait-or-clock = Это срок ожидания или время суток?
doubt-date = Эту дату можно прочесть двояко. Где день, а где месяц?
doubt-zone = Так называют несколько часовых поясов. Какой вы имеете в виду?
doubt-span = Здесь два времени, а мне нужно только начало. Когда оно?
doubt-half-of-day = Это до полудня или после?
doubt-hour = В котором часу? Укажите время полностью.
doubt-night = Это ночь перед этим днём или после него?
doubt-week = Это на этой неделе или на следующей?
doubt-weekday = Эта дата приходится на другой день недели. Что вы имеете в виду?
doubt-clocks-change = В этот момент переводят часы, и такое время пропускается или наступает дважды. Какое вам нужно?
doubt-past = Это время уже прошло. Когда вы хотите начать?
refusal-long-tournament-name = Название турнира — не длиннее { $most ->
    [one] { $most } символа
    [few] { $most } символов
    [many] { $most } символов
   *[other] { $most } символов
}.
refusal-too-many-tournaments = На сервере { $most ->
    [one] { $most } открытый турнир
    [few] { $most } открытых турнира
    [many] { $most } открытых турниров
   *[other] { $most } открытых турниров
} — это предел. Сначала отмените один.
refusal-no-tournament = Я не нахожу здесь турнира. Модератор может создать его: `/mancala-admin tournament`.
refusal-tournament-over = Этот турнир завершён.
refusal-tournament-full = В турнире уже { $most ->
    [one] { $most } участник
    [few] { $most } участника
    [many] { $most } участников
   *[other] { $most } участников
} — это предел.
refusal-last-round = Последний тур уже начался, присоединяться поздно.
refusal-field-closed = В этом формате новых участников после начала не принимают.
refusal-knocked-out = Вы выбыли из этого турнира.
refusal-rounds-are-fixed = `rounds` — только для швейцарской системы. В других форматах число туров зависит от числа участников.
refusal-arena-options = Арене нужен быстрый `pace`, например `blitz` или `10+5`, и у неё нет `rounds`, `games` и `pause`.
refusal-minutes-of-arena = `minutes` есть только у арены.
refusal-cannot-mention = Вы сами не можете упомянуть эту роль, либо она включает всех, поэтому ничего не опубликовано.
refusal-bot-cannot-mention = Я не смогу оповестить эту роль, поэтому ничего не опубликовано. Разрешите всем упоминать её или разрешите мне упоминать здесь все роли.
refusal-too-late-to-leave = Вы уже сделали ход в этой партии, поэтому её можно только сдать. Выйти можно до своего первого хода в следующей.
refusal-no-such-pace = Не могу прочесть «{ $typed }» как контроль времени. Напишите `blitz`, `live`, `daily` или `relaxed`; минуты плюс секунды от `1+0` до `180+180`; либо дни на ход от `1d` до `14d`.
refusal-which-pace = Из «{ $typed }» неясно, минуты это или дни. Укажите контроль времени в `pace` полностью: { $choices }.
refusal-not-entered = Вы не участвуете в этом турнире, поэтому ничего не изменилось.
refusal-too-few-to-start = Для начала нужны хотя бы два участника.
refusal-no-take-backs = В турнире нельзя брать ходы назад.
refusal-not-beaten = Это для того, кто уже не может догнать. Чтобы сдаться, нажмите «Ещё».
refusal-no-such-season = На этом сервере нет такого сезона.

illegal-game-over = Так ходить нельзя: партия окончена.
illegal-no-such-bowl = Так ходить нельзя: на этой доске нет лунки { $bowl }.
illegal-empty-bowl = Так ходить нельзя: лунка { $bowl } пуста.
illegal-must-feed = Так ходить нельзя: ряд соперника пуст, и посев должен до него дойти.
illegal-must-leave-seed = Так ходить нельзя: ряд соперника пуст, и после хода в нём должен остаться камень.
illegal-no-reserve = Так ходить нельзя: сеять из резерва можно только в азиго.
illegal-empty-reserve = Так ходить нельзя: резерв пуст.
illegal-reserve-holds = Так ходить нельзя: посейте хотя бы 1 камень и не больше, чем есть в резерве ({ $seeds }).

rules-blank = Укажите правила: { $choices }.
rules-unknown = Правил с названием «{ $typed }» нет; попробуйте { $choices }.
rules-unknown-setting = В игре «{ $game }» нет параметра «{ $typed }»; попробуйте { $choices }.
rules-no-value = Вместо «{ $typed }» нужен параметр со значением, например bowls=8.
rules-not-between = { $setting }: нужно число от { $least } до { $most }, а не «{ $typed }».
rules-not-even = { $setting }: нужно чётное число от { $least } до { $most }, а не «{ $typed }».
rules-not-among = { $setting }: нужно { $choices }, а не «{ $typed }».
rules-twice = Параметр { $setting } задан дважды, с разными значениями.

## The commands' descriptions, and their options'. Each is at most 100 characters.

option-rules = Игра, название сохранённых здесь правил или правила вроде: kalah seeds=6
option-bowls = Лунок в каждом ряду
option-seeds = Камней в каждой лунке в начале партии
option-start = Начальная доска: обычная, случайная или равная
option-handicap = Фора сопернику в семенах; меньше нуля — вам
option-pace = Контроль времени, например blitz, 7+3 или 3d; по умолчанию неделя на ход
option-zone = Город, UTC+1 или время на ваших часах; по умолчанию — часовой пояс сервера
option-whose = Игрок; по умолчанию вы
choice-pace = { $name ->
    [blitz] блиц: { $pace }
    [live] вживую: { $pace }
    [daily] по дням: { $pace }
   *[relaxed] не спеша: { $pace }
}
choice-first = { $first ->
    [me] я
    [opponent] соперник
   *[random] по жребию
}

command-mancala = Играть в манкалу
command-on-member = Вызвать на партию в манкалу
command-mancala-play = Начните здесь: ваши партии, открытые вызовы, игра с другом или компьютером
command-mancala-find = Найти соперника вашей силы с любого сервера
    .rules = Любая рейтинговая игра
    .pace = Контроль времени; по умолчанию сутки на ход
command-mancala-challenge = Вызвать друга или любого желающего
    .start = { option-start }
    .handicap = { option-handicap }
    .opponent = С кем играть; если не указать, принять вызов сможет любой
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .rated = Идёт ли партия в рейтинг; по умолчанию да
    .first = Кто начинает; если назначить игрока, партия будет без рейтинга
    .games = Сыграть матч из стольких партий, со сменой сторон
command-mancala-computer = Сыграть с компьютером, от новичка до идеального игрока
    .start = { option-start }
    .handicap = { option-handicap }
    .level = Уровень его игры; по умолчанию лёгкий
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .first = Кто начинает; по умолчанию вы
command-mancala-crowd = Весь канал голосует за каждый ход
    .rules = { option-rules }
    .level = Уровень его игры; по умолчанию лёгкий
    .teams = Две команды играют друг с другом, без компьютера
    .vote = Сколько длится голосование, от 15s до 1d; по умолчанию две минуты
command-mancala-board = Перенести вашу партию в конец этого канала
command-mancala-puzzle = Найти выигрывающий ход: каждый день новая позиция
    .rules = Манкала, Азиго, Овари или Тогызкумалак; по умолчанию — игра сервера
command-mancala-train = Переиграйте свои ошибки из сыгранных партий
    .rules = { option-rules }
command-mancala-tournament = Посмотреть свою следующую турнирную партию и таблицу
command-mancala-leaderboard = Показать рейтинги этого сервера
command-mancala-profile = Показать рейтинг, его график и результаты
    .player = { option-whose }
command-mancala-history = Открыть завершённые партии для повтора и разбора
    .player = { option-whose }
command-mancala-study = Разобрать партию или позицию по шагам и узнать цену каждого хода
    .rules = { option-rules }
    .position = С чего начать, например: 4,4,4,4,4,4/4,4,0,5,5,5 0/1 south
    .moves = Ходы в любой нотации, например: C F A, или FfBe, или 1. 87 87
    .file = Файл с записью: .ogn для овари или тогызкумалак в формате PlayOK
command-mancala-rules = Прочитать правила любой игры
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-learn = Научиться играть за две минуты
    .rules = { option-rules }
command-mancala-house-rules = Придумать правила и сохранить их для этого сервера
    .rules = { option-rules }
command-mancala-settings = Ваш язык, напоминания, доска текстом и ваши данные
command-mancala-help = Узнать, что умеет бот

command-mancala-admin = Управлять манкалой на этом сервере
command-mancala-admin-tournament = Провести турнир в этом канале
    .minutes = Сколько длится арена; по умолчанию 45
    .start = { option-start }
    .name = Название турнира
    .rules = { option-rules }
    .pace = Контроль времени, например 7+3 или 3d; по умолчанию блиц
    .starts = Например: через 2 часа, 20:00, пт 20:00; иначе через 15 минут, а при медленном темпе через сутки
    .rounds = Сколько туров в швейцарской системе; по умолчанию зависит от числа участников
    .games = Партий в каждой паре; по умолчанию 2, со сменой сторон
    .weekly = Повторять ли его каждую неделю
    .zone = { option-zone }
    .format = По умолчанию швейцарская система
    .pause = Перерыв между турами; по умолчанию без перерыва
    .role = Какую роль упомянуть в объявлении о турнире
command-mancala-admin-leaderboard = Опубликовать в этом канале таблицу лидеров, которая обновляется сама
command-mancala-admin-puzzle = Каждый день публиковать задачу в этом канале или отключить это
    .hour = Час публикации; по умолчанию 9
    .zone = { option-zone }
command-mancala-admin-abort = Остановить партию без результата
    .player = Показать партии только этого игрока
command-mancala-admin-void = Аннулировать один или все результаты игрока и пересчитать рейтинги
    .player = Показать результаты только этого игрока
command-mancala-admin-unrank = Убрать игрока из таблицы лидеров, сохранив результаты
    .player = Кого; если не указать, выберете из верхушки таблицы
command-mancala-admin-season = Начать новый сезон
command-mancala-admin-rules = Посмотреть или задать правила, которые вызов предлагает по умолчанию
    .start = { option-start }
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-admin-language = Выбрать язык досок, таблиц и уведомлений на этом сервере
command-mancala-admin-erase = Стереть всё, что хранится для этого сервера

## Bao and Ô ăn quan

game-bao = Бао
    .blurb = игра народа суахили на четырёх рядах
game-kujifunza = Бао ла куджифунза
    .blurb = бао для начинающих: все камни на доске (без рейтинга)
game-o-an-quan = О ан куан
    .blurb = вьетнамская игра: сейте в любую сторону и забирайте мандаринов
setting-young =
    .meaning = { $value ->
        [taken] мандарина можно забрать при любом числе камней
       *[spared] мандарина не забирают, если при нём меньше пяти камней
    }
rules-no-settings = В игре «{ $game }» нет настроек.
# On a button, after the bowl's name and an arrow. Keep them short.
way = { $way ->
    [left] влево
    [right] вправо
    [left-end] левый край
   *[right-end] правый край
}
way-stop = остаться в доме
way-safari = сеять из дома
way-menu = Выберите лунку и направление
# $steps is a chain of bowls, such as "A7 → B5 → a4 (−3)".
way-route = По этапам: { $steps }.
bao-task = { $task ->
    [add-capture] Добавьте камень из резерва и сделайте захват.
    [add-choose] Добавьте камень из резерва и сделайте захват. Выберите, с какого края сеять захваченные камни.
    [add] Захвата нет: добавьте камень из резерва и сейте из этой лунки.
    [capture] Захват возможен, а значит, обязателен.
   *[sow] Захвата нет: сейте из лунки в любую сторону.
}
house-lost = У игрока { $name } больше нет дома.
came-home = Ход закончился в доме.
blocked = Лунка { $bowl } заблокирована на один ход.
mandarin-taken = В том числе мандарин ценой 10.
mandarin-young = При мандарине меньше пяти камней, поэтому его не забирают.
refilled = { $name } платит 5, чтобы заполнить пустой ряд.
finish-empty-front = У игрока { $name } нет камней в переднем ряду.
finish-no-move = У игрока { $name } нет хода.
finish-empty-ends = Оба края пусты.
finish-cannot-refill = Ряд игрока { $name } пуст, а в амбарах не хватает камней, чтобы его заполнить.
description-houses = Дома: { $bowls }.
description-ends = Левый край: { $left }, правый: { $right }. M — мандарин.
illegal-needs-way = Так ходить нельзя: в этой игре ходу нужно направление, например `C>` или `A7<`.
illegal-no-way = Так ходить нельзя: в этой игре у хода нет такого направления.
illegal-must-capture = Так ходить нельзя: захват возможен, а значит, обязателен.
illegal-not-allowed = Так ходить нельзя: правила не допускают этот ход.
record-which-way = Из этой лунки можно пойти в обе стороны: добавьте `<` или `>`.
position-bao-shape = Позиция бао — это четыре ряда по восемь лунок, резервы, дома, заблокированная лунка и очередь хода. Пример окончания: `22/22 H/H - south`.
position-other-board = Это позиция на доске другой игры. Укажите её правила в `rules`.
position-unreachable = По этим правилам такое сочетание резервов, домов, заблокированной лунки и камней невозможно.
refusal-no-handicap = В этой игре побеждают не по числу камней, поэтому `handicap` в ней нет.
start-bao = У каждого игрока передний (A) и задний (B) ряды по восемь лунок, счёт идёт слева от игрока. Вначале в передних лунках 5, 6 и 7 лежат 6, 2 и 2 камня, а в каждом резерве — 22.
start-kujifunza = У каждого игрока передний (A) и задний (B) ряды по восемь лунок, счёт идёт слева от игрока. Вначале в каждой лунке по два камня.
start-o-an-quan = Два ряда по пять лунок, по пять камней в каждой, и два края образуют кольцо. Вначале на каждом краю стоит мандарин: он ценится в десять камней, и его не сеют.
print-start-ways = Положите в каждую лунку столько камней, сколько в ней написано.
print-start-ring = M — мандарин: возьмите для него крупный камень. Захваченное кладите рядом с собой.
# Each of these is a step of the lesson. Its rule is also on the rules page.
ways-sow = Посев
    .rule = Возьмите камни из лунки, где их два или больше, и сейте по одному в любую сторону по кругу своих двух рядов.
    .task = Ваши ряды — два нижних. **Посейте через угол в задний ряд.**
ways-relay = Эстафета
    .rule = Если последний камень попал к другим, возьмите их все и сейте дальше, пока последний не попадёт в пустую лунку.
    .task = **Найдите ход с эстафетой.**
ways-capture = Захват
    .rule = Если в первом посеве не больше 15 камней и последний попал в непустую переднюю лунку, заберите камни напротив, если они есть. Захват обязателен; следующие этапы тоже могут захватывать. Любой другой ход — **такаса**: он ничего не забирает и по возможности начинается в переднем ряду.
    .task = **Заберите пять камней.**
ways-kimbi = Края
    .rule = Захваченные камни сейте по своему переднему ряду с края: после захвата у лунки 1 или 2 — с левого, у 7 или 8 — с правого, иначе — с того, который сохраняет направление.
    .task = **Сделайте захват так, чтобы камни вошли с правого края.**
ways-win = Победа
    .rule = Вы проигрываете, если ваш передний ряд пуст или нет хода. Если в переднем ряду занята только крайняя лунка, из неё сеют к середине.
    .task = **Опустошите передний ряд соперника за один ход.**
ways-namua = Резерв
    .rule = В полной игре, пока есть резерв, начинайте ход, добавляя камень из него в непустую переднюю лунку. Если можно, выберите ту, напротив которой есть камни, и заберите их; для лунок с 3 по 6 выберите и край.
    .task = **Сделайте захват и сейте с правого края.**
ways-takasa = Без захвата
    .rule = Если захватить нечего, добавьте камень и сейте из этой лунки. Если дома нет, по возможности выберите лунку, где камней два или больше.
    .task = **Сейте вправо.**
ways-house = Дом
    .rule = Квадратная лунка — ваш **дом**, пока она не опустеет или не случится захват после исчерпания резервов. До тех пор дом с шестью и более камнями останавливает такасу, а ход с захватом можно в нём закончить или продолжить. Такасу с него начинают, только если он в ряду один, и сеют тогда лишь два камня.
    .task = **Сделайте захват и сохраните дом.**
ways-takasia = Блокировка
    .rule = Когда резерва нет, такаса, которая угрожает ровно одной лунке и не даёт сопернику захвата, **блокирует** её на ход: брать из неё нельзя, а посев, закончившийся в ней, останавливается. Не блокируются дом и единственная в переднем ряду лунка с камнями либо с двумя и более.
    .task = **Заблокируйте a4.**
ways-ring = Посев
    .rule = Сейте из своей лунки по кольцу в любую сторону. Если дальше идёт лунка с камнями, сейте из неё. Если непустой край — остановитесь.
    .task = Ваш ряд — нижний. **Найдите ход с эстафетой.**
ways-beyond = Захват
    .rule = Если следующее место пусто, заберите всё, что лежит за ним. Продолжайте, пока чередуются пустое и занятое места.
    .task = **Заберите четыре камня.**
ways-mandarin = Мандарины
    .rule = Край забирают вместе с мандарином, который стоит десять камней.
    .task = **Заберите мандарина.**
ways-ends = Конец игры
    .rule = Если ваш ряд пуст, заплатите пять камней, хотя бы в долг, и положите по одному в каждую лунку. Игра кончается, когда оба края пусты или на уплату не хватает обоих амбаров вместе. Каждый ряд отходит владельцу; побеждает тот, чей амбар полнее.
    .task = **Закончите партию победой.**
bao-notation = `A7<*` — такаса из передней лунки 7 влево от её владельца. В разборе перевес считается по камням у игроков, а победа — за 64.
origin-bao = Бао — игра суахилийского побережья и Занзибара. Мы отступаем от традиции дважды: ход длиннее 500 этапов запрещён, а повтор позиции — ничья. Стадию с запасом игроки зовут **намуа**, следующую — **мтаджи**, крайнюю лунку — **кичва**, а посев дальше из дома — **сафари** (+).
origin-kujifunza = Так учатся играть в бао. Лимит в 500 этапов и ничью при повторе добавили мы. Начинающий партию может форсировать победу, поэтому игра идёт без рейтинга.
origin-o-an-quan = О ан куан — вьетнамская игра. Мы играем один кон, не продаём поля и заканчиваем при повторе позиции. В `C>` стрелка указывает в сторону E.
