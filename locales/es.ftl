### Spanish, for both Spain and Latin America. Model-made, and unchecked by native speakers.
###
### bowl = hoyo
### large bowl = granero (in Azigo, reserva)
### seed, to sow = semilla, sembrar
### row = fila (in Oware's rules and lessons, also campo)
### to capture = capturar (in Oware's rules and lessons, cosechar)
### to feed, to sweep = dar de comer, recoger
### relay, lap of a relay = siembra encadenada, tramo (own choice)
### Oware = Awalé; tuzdik and atsyrau are unchanged (own choice)
### game, move, draw = partida, jugada, empate
### computer, puzzle, challenge = máquina, problema, reto (own choice)
### rating, rated = puntuación, puntuable (own choice)
### the pool = la plaza; arena = arena (own choice)
### Swiss, round = suizo, ronda; bye = descanso, and Buchholz is unchanged (own choice)
###
### Sources, for words only:
### https://pinae.es/awale (awalé, hoyo, semilla, sembrar, cosecha, fila)
### https://tiroporquemetoca.es/awale-juego-africano (campo, cosechar, dar de comer, jugada)
### github.com/joansalasoler/auale, src/auale/res/messages/po/auale/es.po (partida, capturar, recoger, empate)
### github.com/lichess-org/lila, translation/dest/swiss/es-ES.xml (suizo, ronda, emparejamiento)
### "Granero" was seen in Spanish mancala programs for which there is no address to cite.

## The language

language-name = Español
decimal-mark = ,
language-menu = Idioma
language-automatic = Como en Discord
language-caveat = Las traducciones son obra de un modelo de IA y ningún hablante nativo las ha revisado.
language-server = Lo que ve todo el mundo aquí está en **{ $language }**. Las respuestas privadas van en el idioma de cada persona.
language-hint = Lo que ve todo el mundo en este servidor está en inglés. Puedes elegir su idioma con `/mancala-admin language`.

## Names and lists

former-player = Exparticipante
namesake = { $name } ({ $username })
unnamed-player = Participante
computer = Máquina ({ $level })
computer-strongest = Máquina (máximo)
computer-short = Máquina
level = { $level ->
    [beginner] principiante
    [easy] fácil
    [medium] medio
    [hard] difícil
   *[perfect] perfecto
}
list-and = { $items } y { $last }
list-or = { $items } o { $last }
moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
more-players = { $players } más
date = { $day }/{ $month }/{ $year }
cancel = Cancelar
go-back = Volver
pick-a-game = Elige de la lista

## The terms of a game

rated = Puntuable
deal = { $deal ->
    [random] Inicio aleatorio
    [level] Inicio igualado: tablas demostradas con juego perfecto
   *[standard] Inicio normal
}
deal-not-level = Inicio aleatorio, pues con ventaja no hay inicio igualado
deal-levelled = Para igualar, { $name } empieza con { $seeds }
handicap = Ventaja para { $name }: { $seeds }
handicap-none = Sin ventaja
handicap-offer = **{ $name }** ha ganado tres seguidas. ¿Igualar la revancha?
handicap-yes = Sí, igualar
whoever-accepts = quien acepte
pace-live = 2 minutos por jugada
pace-whole = { $seconds ->
    [0] { $minutes } min por lado
   *[other] { $minutes } min por lado, más { $seconds } s por jugada
}
pace-days = { $days ->
    [1] un día por jugada
    [7] una semana por jugada
   *[other] { $days } días por jugada
}
unrated = { $reason ->
    [asked] No puntuable, por elección
    [no-server] No puntuable: hace falta un servidor que haya añadido el bot
    [house-rules] No puntuable: reglas de la casa
    [lopsided] No puntuable: un lado empieza con mucha ventaja
    [first-named] No puntuable: se eligió quién empieza
    [played-enough] No puntuable: solo puntúan las cinco primeras partidas del día entre dos rivales
    [too-short] No puntuable: en la plaza, una partida solo puntúa tras dos jugadas de cada lado
    [handicap] No puntuable: un lado tiene ventaja
    [crowd] No puntuable
   *[set-up] No puntuable: viene de un tablero de estudio
}

## The lobby

lobby-title = Juega al mancala
lobby-games = Te toca en **{ $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}**.
lobby-challenges = Puedes aceptar **{ $challenges ->
    [one] { $challenges } reto
   *[other] { $challenges } retos
}**.
lobby-tournament = Hay un torneo abierto: **{ $name }**.
lobby-newcomer = ¿Es tu primera vez? **Cómo jugar** te enseña en dos minutos.
lobby-choices = Las partidas nuevas son de **{ $game }**, a { $pace }.
lobby-remembers = Recuerdo tus elecciones.
lobby-terms = Juego y ritmo
lobby-done = Listo
lobby-offers = Una propuesta espera tu respuesta.
lobby-ended = Mientras no estabas: { $result }
lobby-waiting = Te esperan
lobby-puzzle = Problema del día
lobby-friend = Retar a alguien
watch = Mirar
watch-title = Partidas en juego: { $games }
watch-moves = jugadas hechas: { $moves }
watch-latest = Estas son las de actividad más reciente.
watch-none = `/mancala crowd` empieza una en la que todos pueden jugar.
lobby-joined = Comenzó la partida entre **{ $south }** y **{ $north }**.
open-challenge = Aceptar reto de { $name }: { $game }
not-rated = No puntuable
play-computer = Retar a la máquina
bring-here = Traerla aquí

## Finding an opponent in any server

pool = La plaza
pool-find = Buscar rival
pool-question =
    ### ¿Jugar con alguien de cualquier servidor?
    Te emparejo con una persona de nivel parecido al tuyo y envío a cada cual un tablero por MD. No hay chat.
pool-shows-name = Verá tu nombre para mostrar de Discord, **{ $name }**, o uno inventado si lo prefieres. El resto de la plaza también, en su clasificación.
pool-shows-alias = No tienes nombre para mostrar en Discord, así que esa persona y el resto de la plaza verán un nombre inventado, nunca tu nombre de usuario.
pool-shows-only-aliases = En la plaza todos usan un nombre inventado, y tú también lo harás.
pool-hides = Nadie ve tus servidores, tus apodos ni un enlace a ti.
pool-yes = Sí
pool-yes-anonymously = Sí, con nombre inventado
pool-hello = Tus tableros de `/mancala find` llegarán aquí.
pool-searching = Busco rival para **{ $game }**, a { $pace }. Aún no encontré a nadie; te enviaré un MD cuando lo haga.
pool-lapses = Cuanto más esperas, más amplío la búsqueda. Termina { $when }
pool-delayed = Dejaste varias partidas sin terminar, así que esta búsqueda empieza { $when }.
pool-asking = Encontré a alguien y estoy comprobando que tanto tú como esa persona siguen ahí.
pool-seen-as = Los demás te ven como **{ $name }**.
pool-you = **{ $name }** (tú)
pool-others = Hay gente esperando para
pool-waiting = En espera: { $people }
pool-stop = Dejar de buscar
pool-stopped = Ahora no estás buscando rival. Las partidas ya empezadas continúan.
pool-use-alias = Usar un nombre inventado
pool-use-name = Usar mi nombre para mostrar
pool-unmask-question = ¿Usar tu nombre para mostrar, **{ $name }**? Lo verán todas las personas con las que has jugado en la plaza, también en partidas pasadas.
pool-offer-lapsed = Su oferta ya había vencido.
pool-found = Juegas contra **{ $opponent }**. Tu tablero llega por MD.
game-begun = Empezó tu partida contra **{ $opponent }**.
pool-are-you-there = Te encontré rival para **{ $game }**. ¿Sigues ahí? El plazo para responder vence { $when }.
i-am-here = Aquí estoy
pool-lapsed = No apareció nadie para **{ $game }**, así que dejé de buscar.
pool-missed = No respondiste, así que dejé de buscar una partida de **{ $game }**.
pool-busy = Empezaste otra partida rápida, así que dejé de buscar una de **{ $game }**.
pool-again = Buscar de nuevo
pool-table = Clasificación de la plaza
pool-profile = Mi perfil en la plaza
pool-avoid = No emparejarnos más
pool-avoid-question = ¿No emparejarte nunca más con **{ $opponent }**? No se le avisa. Una partida ya empezada continúa.
pool-avoid-yes = Sí, nunca más
pool-avoided = Nunca volveré a emparejarte con esa persona.
pool-report = Denunciar
pool-reported = Nunca volveré a emparejarte con esa persona, y ya no verás su nombre. No se le avisa.
pool-report-how = Para denunciar a **{ $opponent }**, indica esta referencia: `{ $reference }`
pool-rematch-offered = Propuse una revancha. Si se acepta, tu tablero llegará por MD.
pool-rematch-offer = **{ $opponent }** propone una revancha. La oferta vence { $when }.
contact = Para contactar con quien gestiona este bot: { $contact }
contact-none = Quien gestiona este bot no dejó ningún contacto. Denuncia el mensaje a Discord desde el menú del propio mensaje.

## Challenges

challenge-named = { $opponent }, **{ $name }** te reta a una partida de **{ $game }**.
challenge-open = **{ $name }** busca una partida de **{ $game }**. Cualquiera puede aceptar.
first-move = { $first ->
    [me] Empieza **{ $name }**
   *[opponent] **{ $name }** juega en segundo lugar
}
challenge-lapses = Vence { $when }
challenge-rating = Puntuación: { $rating }
challenge-equal = **{ $name }** tiene un reto abierto con las mismas condiciones.
challenge-anyway = Publicar el mío igualmente

## Matches

match-of = Encuentro a { $games } partidas
match-rated = { $games ->
    [one] Si se juega entero hoy, solo puntúa { $games } de sus partidas
   *[other] Si se juega entero hoy, solo puntúan { $games } de sus partidas
}
match-game = Partida { $game } de { $games }
match-score = Marcador: { $south } { $ours }–{ $theirs } { $north }
match-won = **{ $name }** gana el encuentro.
match-drawn = El encuentro termina en empate.
match-stopped = El encuentro termina aquí.
match-next = Siguiente partida
match-leave = Salir del encuentro
match-leave-question = ¿Salir del encuentro? Esta partida queda sin resultado y no se juegan más.
match-leave-yes = Sí, salir
match-left = Saliste del encuentro.
result-left = Alguien salió del encuentro antes de esta partida, así que no hay resultado.
result-left-by = { $name } salió del encuentro antes de esta partida, así que no hay resultado.
challenge-declined = **{ $opponent }** rechazó el reto de **{ $name }**.
challenge-lapsed = El reto de **{ $name }** venció sin respuesta. Crea otro con `/mancala challenge`.
challenge-withdrawn = **{ $name }** retiró el reto.
challenge-gone = Este reto está cerrado. Crea otro con `/mancala challenge`.
challenge-taken = Este desafío ya estaba aceptado, así que tu toque no cambió nada. La partida es entre **{ $south }** y **{ $north }**.
terms-changed = Las condiciones cambiaron desde que las viste, así que la partida no ha empezado. Mira las nuevas y, si te gustan, vuelve a aceptar.
change-game = Cambiar el juego
change-pace = Cambiar el ritmo
change-deal = Cambiar el inicio
challenge-terms = Tu reto es de **{ $game }**, a { $pace }.
accept = Aceptar
decline = Rechazar
withdraw = Retirar
edit = Editar
how-to-play = Cómo jugar

## A turn. $last, $first and $second are each one of the three kinds of sowing below, and $moves is
## a list of letters. "earned" is for a game that stopped in the middle of a turn.

sowing-bowl = { $bowl }
sowing-reserve = { $seeds } de la reserva
sowing-relay = { $bowl } en una cadena de { $laps } tramos
turn-of-one = { $outcome ->
    [again] { $name } sembró { $last } y vuelve a jugar.
    [earned] { $name } sembró { $last } y ganó otra jugada.
    [captured] { $name } sembró { $last } y capturó { $seeds }.
   *[plain] { $name } sembró { $last }.
}
turn-of-two = { $outcome ->
    [again] { $name } sembró { $first }, repitió turno, sembró { $last } y vuelve a jugar.
    [earned] { $name } sembró { $first }, repitió turno, sembró { $last } y ganó otra jugada.
    [captured] { $name } sembró { $first }, repitió turno, sembró { $last } y capturó { $seeds }.
   *[plain] { $name } sembró { $first }, repitió turno y sembró { $last }.
}
turn-of-three = { $outcome ->
    [again] { $name } sembró { $first }, repitió turno, sembró { $second }, repitió de nuevo, sembró { $last } y vuelve a jugar.
    [earned] { $name } sembró { $first }, repitió turno, sembró { $second }, repitió de nuevo, sembró { $last } y ganó otra jugada.
    [captured] { $name } sembró { $first }, repitió turno, sembró { $second }, repitió de nuevo, sembró { $last } y capturó { $seeds }.
   *[plain] { $name } sembró { $first }, repitió turno, sembró { $second }, repitió de nuevo y sembró { $last }.
}
turn-of-many = { $outcome ->
    [again] { $name } sembró { $moves }, repitió turno cada vez, sembró { $last } y vuelve a jugar.
    [earned] { $name } sembró { $moves }, repitió turno cada vez, sembró { $last } y ganó otra jugada.
    [captured] { $name } sembró { $moves }, repitió turno cada vez, sembró { $last } y capturó { $seeds }.
   *[plain] { $name } sembró { $moves }, repitió turno cada vez y sembró { $last }.
}
turn-before-pass =
    { $seeds ->
     [0] { $name } sembró { $moves }, y { $other } tuvo que pasar.
    *[other] { $name } sembró { $moves } y capturó { $seeds }, y { $other } tuvo que pasar.
    }
more-moves = { $moves } más
captured-alone = El hoyo de enfrente estaba vacío: solo se lleva la última semilla.
last-seed-stays = El hoyo de enfrente estaba vacío, así que la última semilla se queda.
spared = Capturar esas { $seeds } habría vaciado la fila, así que no se captura nada.
passes = { $name } no tiene semillas que sembrar y pasa.
cut-short = Una cadena se detiene a los 500 tramos: las semillas quedan donde cayeron.
fours-taken = La siembra formó grupos de cuatro, que dieron { $seeds } semillas a { $name }.
tuzdik-made = El hoyo { $bowl } de enfrente es ahora el tuzdik de { $name }.
tuzdik-refused = { $why ->
    [has-one] Las tres se quedan: solo se puede tener un tuzdik.
    [last-bowl] Las tres se quedan: el último hoyo de una fila no puede ser tuzdik.
   *[same-number] Las tres se quedan: los dos tuzdiks no pueden tener el mismo número.
}
tolled = El tuzdik de { $name } se llevó { $seeds ->
    [one] { $seeds } semilla
   *[other] { $seeds } semillas
}.
must-leave-seed = La fila de { $name } está vacía: esta jugada debe dejarle alguna semilla.
must-feed = La fila de { $name } está vacía: hay que darle de comer.

## The end of a game

finish-empty-row = La fila de { $name } está vacía.
finish-majority = { $name } tiene más de la mitad de las semillas.
finish-cannot-feed = { $name } no tiene ninguna jugada que deje una semilla en la fila vacía.
finish-repetition = La misma posición aparece de nuevo, lo que pone fin a la partida.
finish-no-seeds = { $name } se queda sin semillas.
finish-atsyrau = { $name } no tiene semillas que sembrar: es atsyrau y la partida termina.
finish-empty-board = Las dos filas están vacías.
finish-last-four = Quedaban cuatro semillas o menos, lo que pone fin a la partida.
finish-move-limit = Se alcanzó el límite de jugadas, así que se cuentan las semillas.
one-sweeps = { $name } recoge { $seeds ->
    [one] { $seeds } semilla
   *[other] { $seeds } semillas
}.
both-sweep = { $name } recoge { $seeds ->
    [one] { $seeds } semilla
   *[other] { $seeds } semillas
}; { $other } recoge { $others ->
    [one] { $others } semilla
   *[other] { $others } semillas
}.
result-won = { $winner } gana { $most }–{ $fewest }.
result-drawn = Empate, { $seeds }–{ $seeds }.
result-resigned = { $loser } se rindió, así que gana { $winner }.
result-timed-out = { $loser } se quedó sin tiempo, así que gana { $winner }.
result-no-show = { $name } agotó su tiempo sin hacer ninguna jugada, así que no hay resultado.
result-forfeit = { $name } no hizo ninguna jugada y pierde esta partida del torneo por incomparecencia. Las puntuaciones no cambian.
result-both-forfeit = No vino nadie, así que ambos pierden por incomparecencia. Las puntuaciones no cambian.
called = { $name } pierde esta partida por incomparecencia.
attend = { $name }, pulsa **Aquí estoy** para confirmar que viniste.
result-agreed = Empate de mutuo acuerdo.
result-aborted = La moderación detuvo esta partida, sin resultado.
result-unshown = No pude mostrar este turno a quien le tocaba, así que la partida termina sin resultado.
result-voided = La moderación anuló este resultado, así que la partida no cuenta para nadie.

## The board

to-move = { $row ->
    [known] **Turno de { $name }**.
    [top] **Turno de { $name }**: fila de arriba, se siembra hacia la izquierda.
    [top-clockwise] **Turno de { $name }**: fila de arriba, se siembra hacia la derecha.
    [bottom-clockwise] **Turno de { $name }**: fila de abajo, se siembra hacia la izquierda.
   *[bottom] **Turno de { $name }**: fila de abajo, se siembra hacia la derecha.
}
moves-left = { $moves ->
    [one] Queda { moves }.
   *[other] Quedan { moves }.
}
thinking = La máquina está pensando…
out-of-reach = { $name } tiene más de la mitad de las semillas, y ya no hay remontada posible.
time-runs-out = El tiempo se agota { $when }
no-reminders = Sin recordatorios, porque no puedo publicar aquí
news-offered = { $proposal ->
    [draw] 🤝 { $name } ofrece un empate.
   *[take-back] ↩️ { $name } pide deshacer su última jugada.
}
news-declined = { $proposal ->
    [draw] { $name } rechazó el empate.
   *[take-back] { $name } no aceptó deshacer la jugada.
}
news-turned-unrated = ⚠️ Esta partida **no es puntuable**, aunque el reto decía que sí: hoy ya van cinco partidas puntuables contra la misma persona.
news-took-back = ↩️ { $name } deshizo una jugada.
news-asks-to-undo = ↩️ { $name } pide deshacer su última jugada y todas las siguientes: { moves }.
news-undid = ↩️ { $name } deshizo su última jugada y todas las siguientes: { moves }.
description = Arriba, { $top_name }: { $top }. Abajo, { $bottom_name }: { $bottom }.
description-with-store = { $row }, granero { $seeds }
description-tuzdik = { $bowl } 0 (tuzdik)
description-reserves = Los graneros son las reservas.
accept-offer = { $proposal ->
    [draw] Aceptar empate
   *[take-back] Permitir deshacer
}
hint = Pista
sign-goes-again = repite turno
sign-captures = captura
more = Más
rules = Reglas
rematch = Revancha
replay = Repetición
review = Analizar
reserve = Reserva
reserve-form = Sembrar de la reserva
reserve-form-field = ¿Cuántas semillas? Hay { $seeds }
old-board = Ese botón era de un tablero anterior, así que no cambió nada. El mensaje ya está al día.
offer-gone = Esa propuesta ya no está en pie, así que no cambió nada. El tablero muestra cómo va la partida.
go-to-board = Ir al tablero

## Words in a picture, where there is little room. The first four follow a player's name.

label-to-move = en turno
label-won = ¡victoria!
label-drew = empate
label-folded = dos filas, cortadas
label-on-to = sigue en { $bowl }
label-moves-left = { $moves ->
    [1] última jugada
   *[other] quedan { $moves } jugadas
}
label-move = Jugada { $number } de { $moves }: { $played }
label-captures-nothing = no captura nada
label-ending = { $reason ->
    [resigned] por abandono
    [timed-out] por tiempo
    [agreed] por acuerdo
    [no-show] no jugada
   *[aborted] detenida
}
label-voided = anulada
label-arrows = Las flechas marcan el sentido de siembra
label-store = granero
label-reserve = reserva
bottom-player = Lado inferior
togyz-names = Quienes lo juegan numeran sus hoyos desde su propia izquierda y llaman **kazan** al granero.
label-kazan = kazán
label-wins = { $name } gana
label-draw = Empate
label-tally = marcador global
label-seeds-left = { $seeds ->
    [one] { $seeds } semilla quedó en el tablero
   *[other] { $seeds } semillas quedaron en el tablero
}
top-player = Lado superior

## Behind More

more-menu = ¿Qué quieres hacer?
offer-draw = Ofrecer empate
take-back = Deshacer jugada
resign = Rendirme
concede = Conceder
resign-question = ¿Te rindes en esta partida?
resign-question-rated = ¿Te rindes en esta partida? Cuenta como derrota puntuable.
resign-yes = Sí, me rindo

play-on = La partida continúa.
resigned = Te rendiste.
taken-back = Tu jugada queda deshecha.
offered = Tu propuesta está en el tablero.

## Finding a board

which-game = ¿Qué partida traigo aquí?
latest-game = Tu última partida terminó:
other-games = También tienes partidas en otros canales. Elige una para traerla aquí.
more-games = Más partidas
more-presets = Más juegos
open-game-yours = Te toca: { $opponent }
open-game-theirs = En espera: { $opponent }
open-game-offer = Propuesta pendiente: { $opponent }
open-game-score = { $own }–{ $other } tras { moves }
open-game-elsewhere = de otro canal

## Notices

accepted = { $you }, **{ $opponent }** aceptó tu reto.
accepted-your-move = { $you }, **{ $opponent }** aceptó tu reto y te toca jugar.
reminder = { $you }, te toca jugar contra **{ $opponent }**. El tiempo se agota { $when }.
your-turn = { $you }, te toca contra **{ $opponent }**.
reminder-list = { $you }, te toca jugar en { $games } partidas:
reminder-line = contra **{ $opponent }**. El tiempo se agota { $when }.
reminder-rest = `/mancala board` trae aquí cualquiera de ellas.
game-over = { $you }, la partida terminó.
thread-news = Hay novedades en la partida entre **{ $south }** y **{ $north }**.

## Hints, reviews and replays

hint-bowl = Prueba con **{ $bowl }**.
hint-reserve = Prueba con **{ $seeds } de la reserva**.
hint-only-move = Es tu única jugada.
hint-wins = Gana la partida.
hint-captures = Captura { $seeds ->
    [one] { $seeds } semilla
   *[other] { $seeds } semillas
}.
hint-tuzdik = Crea un tuzdik.
hint-goes-again = La última semilla cae en tu granero, así que repites turno.
hint-guards = Otra jugada dejaría a tu rival capturar { $seeds } semillas; esta es más segura.
hint-quiet = Por ahora no captura nada.
hint-sure-win = Con juego perfecto gana por { $seeds } (demostrado).
hint-sure-draw = Con juego perfecto empata, y no hay jugada mejor (demostrado).
hint-sure-loss = Con juego perfecto pierde por { $seeds }, y no hay jugada mejor (demostrado).
hint-level = Por ahora no captura nada, pero al cabo de { moves } te deja más o menos a la par.
hint-ahead = Por ahora no captura nada, pero al cabo de { moves } te da una ventaja aproximada de { $seeds }.
hint-behind = Por ahora no captura nada; al cabo de { moves } te deja una desventaja aproximada de { $seeds }, y no hay jugada mejor.
turning-point = { $basis ->
    [proven] La partida se perdió en la jugada { $number }, cuando { $name } jugó { $played }.
   *[estimate] La partida probablemente se perdió en la jugada { $number }, cuando { $name } jugó { $played }.
}
review-better = Era mejor **{ $better }**.
no-turning-point = { $basis ->
    [proven] Ninguna jugada perdió la partida por sí sola.
   *[estimate] Probablemente ninguna jugada perdió la partida por sí sola.
}
mistake-proven = Jugada { $number }: **{ $played }** costó { $seeds ->
    [one] { $seeds } semilla
   *[other] { $seeds } semillas
}; era mejor **{ $better }** (demostrado).
mistake-estimated = Jugada { $number }: **{ $played }** costó { $seeds ->
    [one] cerca de { $seeds } semilla
   *[other] unas { $seeds } semillas
}; era mejor **{ $better }** (estimación).
mistake-swing =
    { $basis ->
     [proven] Jugada { $number }: **{ $played }** llevó la diferencia final de +{ $ahead } a −{ $behind }; era mejor **{ $better }** (demostrado).
    *[estimate] Jugada { $number }: **{ $played }** llevó la diferencia final de cerca de +{ $ahead } a −{ $behind }; era mejor **{ $better }** (estimación).
    }
lost-a-win = { $basis ->
    [proven] Eso convirtió una victoria en derrota.
   *[estimate] Eso probablemente convirtió una victoria en derrota.
}
drew-a-win = { $basis ->
    [proven] Eso convirtió una victoria en empate.
   *[estimate] Eso probablemente echó a perder la ventaja.
}
lost-a-draw = { $basis ->
    [proven] Eso convirtió un empate en derrota.
   *[estimate] Eso probablemente costó una partida igualada.
}
review-key = Posiciones demostradas: { $proven } de { $positions }.
chart-ahead = Ventaja: { $name }
chart-all-proven = todo demostrado
chart-estimates = estimaciones
chart-dashed = a trazos: estimación
chart-description = Gráfico de la ventaja de { $name } con juego perfecto, a lo largo de la partida: { $margins }
last-turn = Último turno
move-every-board = Animar todos los tableros
last-turn-description = Animación del último turno. { $turn } El tablero queda así. { $board }
share = Mostrar en el canal
replay-length = { moves }.
replay-description = Animación de la partida. { $result } Las jugadas: { $played }

## The study board

study = Estudio
study-in-game = Jugada { $number } de { $total }
study-in-trial = Jugada { $number }, en una línea que se aparta de la partida en la jugada { $fork }
study-lost-here = { $basis ->
    [proven] 🚩 Con esta jugada se perdió la partida.
   *[estimate] 🚩 Probablemente con esta jugada se perdió la partida.
}
cause-misses-long-turn = **{ $better }** inicia un turno de { moves }, que suma { $seeds ->
    [one] { $seeds } semilla
   *[other] { $seeds } semillas
}.
study-next = Siguiente: { $played }
study-values = Diferencia final para { $name } tras cada jugada, en semillas:
study-proven = Demostrado: { $values }
study-estimated = Estimado: { $values }
study-no-mistake = No encuentro errores en esta partida.
cause-ends = **{ $played }** termina la partida y se recogen las semillas.
cause-allows-tuzdik = **{ $played }** permite a { $opponent } crear un tuzdik con **{ $reply }**.
cause-misses-tuzdik = **{ $better }** crea un tuzdik.
cause-allows-capture = **{ $played }** permite a { $opponent } capturar { $seeds } semillas, empezando por **{ $reply }**.
cause-misses-capture = **{ $better }** lleva a capturar { $seeds } semillas en este turno.
cause-misses-extra-turn = **{ $better }** suma una semilla y conserva el turno.
cause-falls-behind = Con el mejor juego, en la jugada { $moves } la diferencia en el marcador sería { $seeds ->
    [one] { $seeds } semilla
   *[other] { $seeds } semillas
} peor que tras **{ $better }**.
cause-worse-rows = Se pierde poco de inmediato, pero al final { $opponent } se lleva más semillas de las filas.
to-start = Inicio
back = Atrás
forward = Adelante
to-end = Final
next-mistake = Siguiente error
better-line = Mejor línea
back-to-game = Volver a la partida
show-bowls = Mostrar los hoyos
play-from-here = Jugar desde aquí
play-from-here-question = Sigue desde esa posición, sin puntuar. Juegas como **{ $side }**.
paste-record = Pegar una partida
paste-record-field = Jugadas o un registro completo

## The coach

train = Entrenar
try-it-first = Intentarlo primero
train-heading = Ejercicio { $number }: encuentra una jugada mejor
train-from = Jugada { $number } de una partida tuya, { $when }
train-none = Ahora no tengo ningún error tuyo que entrenar, así que aquí va un problema.
train-none-yet = Aún no he encontrado ningún error claro, así que aquí va un problema. Entrena otra vez y miraré más partidas tuyas.
train-over = Has resuelto { $solved } de { $exercises }
train-returns = Lo que has fallado vuelve mañana, en tu próximo entrenamiento.
train-again = Otra ronda
train-that = Entrenar eso
drill-right = Correcto: no veo ninguna jugada claramente mejor.
drill-wrong = **{ $played }** empeora tu diferencia final en { $seeds } (demostrado).
drill-wrong-estimate = **{ $played }** empeora tu diferencia final en unas { $seeds } (estimación).
drill-line = Mejor línea: { $line }
theme = { $theme ->
    [missed-capture] una captura perdida
    [open-bowl] un hoyo desprotegido
    [missed-turn] un turno extra perdido
    [empty-row] una fila vaciada demasiado pronto
   *[long-run] un coste que llega después
}
accuracy = Precisión: { $players }
accuracy-of = { $name } { $percent } %
accuracy-key = La precisión es la media de tus jugadas no forzadas. La mejor vale 100 %, y se reduce a la mitad por cada 1/24 de las semillas del juego que cuesta.
my-progress = Mi progreso
progress-none = Analiza una partida tuya, o entrena, y tu precisión aparecerá aquí.
progress-first = Tu precisión es del **{ $now } %**, en una partida.
progress-trend = Tu precisión es del **{ $now } %** en tus últimas partidas analizadas, y era del { $before } % en las anteriores.
progress-theme = Lo que más te cuesta es **{ $theme }**. Semillas perdidas así: { $seeds }.
chart-accuracy = Precisión
chart-reviewed = Partidas: { $games }
share-heading = Encuentra la mejor jugada
share-untried = Solo tú ves tu respuesta
share-solved = Resuelto por { $solved } de { $tried }

## Crowds

crowd = La multitud
team-gold = Equipo dorado
team-blue = Equipo azul
span = { $unit ->
    [hours] { $count } h
    [minutes] { $count } min
   *[seconds] { $count } s
}
vote-waiting = Pulsa un hoyo para votar. La votación se cierra { $time } después del primer voto.
vote-picks-team = Tu primer voto te une al equipo que mueve, así que deja gente para el otro.
vote-open = Votos hasta ahora: **{ $voters }**. La votación se cierra { $when }.
vote-split = Última votación: { $split }
vote-taken = Tu voto es para **{ $played }**. Puedes cambiarlo hasta que se cierre la votación, como muy tarde { $when }.
vote-last = Tu voto es para **{ $played }**. Ya han votado todos los votantes recientes, así que se cierra.
vote-team = Tu bando en esta partida: { $team }
crowd-stop = Parar
crowd-stop-question = ¿Parar esta partida para todos? Termina sin resultado.
crowd-again = Jugar otra vez
crowd-here = Una multitud juega en este canal: { $link }
crowd-most-votes = Quienes más votaron: { $names }
crowd-best-votes = Más veces por la mejor jugada: { $names }
crowds-best = Mejor victoria de la multitud: { $computer }, en { $game }
result-no-votes = Nadie votó en una semana, así que la partida termina sin resultado.
result-stopped = Esta partida se paró, sin resultado.

## Records and positions that cannot be read. A sentence may follow record-place.

record-place = Jugada { $number }, «{ $typed }»:
record-too-large = Ese archivo supera el límite de { $most } MiB. Adjunta solo la partida que quieres.
record-unfetched = No pude descargar ese archivo de Discord. Inténtalo de nuevo.
record-too-deep = Sus variantes superan el límite de { $most } niveles de profundidad.
record-too-long = Esa partida supera el límite de { $most } jugadas.
record-tags-too-long = Sus etiquetas superan el límite de { $most } caracteres.
record-unclear-rules = Esas jugadas no encajan con el togyzkumalak, pero sí con { $game }. ¿A cuál te refieres? Indica `rules` o empieza el registro con { $tag }.
record-two-games = Esas jugadas encajan tanto con { $game } como con el togyzkumalak. ¿A cuál te refieres? Indica `rules` o empieza el registro con { $tag }.
record-other-row = Ese hoyo está en la fila rival.
record-unclosed = Hay un «{ $typed }» sin cerrar.
record-empty = Ahí no encuentro ninguna partida.
record-encoding = Hay letras que no están en UTF-8. Guarda el archivo como UTF-8.
record-not-a-move = Esto no es una jugada. Escribe la letra de un hoyo o usa la notación del juego indicado en `rules`.
record-unclear-case = Las mayúsculas y minúsculas no se corresponden con los turnos. ¿Qué notación usas? Para las columnas desde la izquierda, escribe todo en mayúsculas. Para la del awalé, usa mayúsculas en la fila de abajo y minúsculas en la de arriba.
record-no-such-bowl = Las filas de este tablero acaban en el hoyo { $bowls }.
record-landing = El registro pone la última semilla en el hoyo { $stated }, pero según las reglas cae en el { $found }.
record-capture = El registro indica una captura de { $stated }, pero según las reglas es de { $found }.
record-store = El registro indica { $stated } en el granero de quien juega, pero según las reglas hay { $found }.
record-tuzdik = El registro indica un tuzdik nuevo, pero según las reglas no lo hay.
record-other-rules = Ese registro es de { $found }, no de { $asked }.
record-unknown-variant = El juego del registro es «{ $typed }», y no lo conozco. Indica en `rules` con qué reglas leerlo.
record-first-only = Ahí hay más de una partida. Esta es la primera.
record-plays-on = Ese registro continúa con la partida ya decidida. Omití esas jugadas.
position-shape = Una posición indica las filas, los graneros y el turno, como `4,4,4,4,4,4/4,4,0,5,5,5 0/1 south` o, en awalé, `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
position-count = En esa posición, «{ $typed }» no es un número de semillas.
position-rows = Las filas de esa posición miden { $top } y { $bottom }. Deben ser iguales, de 20 hoyos como máximo.
position-mover = Una posición termina en `south`, `north` u `over`, no en «{ $typed }».
position-too-many = Ningún juego tiene tantas semillas como esa posición: { $seeds }.
position-unswept = Una posición terminada tiene las filas vacías. Indica mejor a quién le toca.
position-bowls = Hoyos por fila: esa posición tiene { $found } y estas reglas, { $expected }. Indica en `rules` a qué reglas pertenece.
position-seeds = Total de semillas: esa posición tiene { $found }, pero en { $game } siempre hay { $expected }. Revisa las cantidades, graneros incluidos.
position-handicap = Esa posición tiene { $found } semillas, y el juego { $expected }. Tomo el resto por una ventaja; si no la hubo, revisa las cifras.
position-no-tuzdiks = Esa posición tiene un tuzdik, y en estas reglas no existe.
position-tuzdiks = Cada fila tiene un tuzdik como máximo. Nunca es el último hoyo, y los dos nunca tienen el mismo número.

## Puzzles

puzzle-daily = Problema del { $date }
puzzle-practice = Problema de práctica { $number }
puzzle-defender = Defensa
puzzle-task = Solo una jugada gana. Encuentra cómo llegar a { $seeds } semillas.
puzzle-task-soonest = Puedes forzar la victoria en { moves }, y solo una jugada gana tan pronto. Encuentra cómo.
puzzle-task-count = Solo una jugada gana. Encuentra cómo tener más semillas, entre fila y reserva, cuando se acaben las jugadas.
puzzle-slower = Puede que **{ $played }** también gane, pero hay un camino más rápido. No cuenta como un fallo.
puzzle-not-in-time = **{ $played }** no gana en { moves }.
puzzle-won = Con eso se gana la partida. La línea completa: { $line }
refusal-no-puzzles = Hay problemas de { $choices }.
puzzle-right = Esa es la jugada.
puzzle-wrong = **{ $played }** no gana.
puzzle-refuted = { $seeds ->
    [0] Con juego perfecto desde aquí, solo empatas.
   *[other] Con juego perfecto desde aquí, pierdes por { $seeds }.
}
puzzle-solved = { $tries ->
    [1] **¡Resuelto al primer intento!**
   *[other] **Resuelto en { $tries } intentos.** Solo el primero cuenta para tu racha y tu puntuación.
}
puzzle-given-up = Aquí termina la solución.
puzzle-payoff = Con eso suman { $seeds } de las { $total } semillas. La línea completa: { $line }
puzzle-form = Racha de problemas: { $days ->
    [one] { $days } día
   *[other] { $days } días
} · Puntuación en problemas: { $rating }
puzzle-shared = { $tries ->
    [1] **{ $name }** lo resolvió al primer intento.
   *[other] **{ $name }** lo resolvió en { $tries } intentos.
}
puzzle-shared-unsolved = A **{ $name }** se le resistió.
puzzle-solve = Resolverlo
puzzle-give-up = Ver la solución
puzzle-give-up-daily = ¿Ver la solución? Cuenta como un fallo, que baja tu puntuación en problemas y no mantiene la racha.
puzzle-give-up-practice = ¿Ver la solución? Cuenta como un fallo, que baja tu puntuación en problemas.
puzzle-give-up-yes = Sí, verla
puzzle-next = Próximo problema del día: { $when }
puzzle-another = Otro
share-short = Compartir

post-solvers = El de ayer, resuelto al primer intento por: { $names }
post-nobody = Aquí nadie resolvió el de ayer al primer intento.
post-streak = Racha del servidor: { $days ->
    [one] { $days } día
   *[other] { $days } días
}
post-on =
    Publico el problema en { $channel } cada día a las { $hour }, hora de { $zone }. El próximo: { $next }.
    -# `zone` cambia la zona horaria. Para publicarlo en otro canal, usa allí este comando.
post-off = La publicación diaria está desactivada.
post-refused = La publicación diaria se detuvo: { $channel } ya no existe o ya no puedo publicar allí.
post-here = Publicarlo aquí
post-hour = Cambiar la hora
post-stop = Desactivar

## Tournaments

tournament = Torneo
tournament-games = { $games ->
    [1] Una partida por ronda
   *[other] { $games } partidas por ronda, con cambio de lado
}
tournament-decider = Un encuentro empatado tiene dos partidas más, una en cada lado; después, pasa el mejor cabeza de serie
tournament-pause = { $pause ->
    [of-5m] 5 minutos entre rondas
    [of-15m] 15 minutos entre rondas
    [of-1h] Una hora entre rondas
    [of-1d] Una ronda al día
   *[of-1w] Una ronda por semana
}
tournament-resumes = Terminó la ronda { $round } de { $rounds }. La siguiente empieza { $when }.
tournament-pairings = Emparejamientos
tournament-pairings-of = Ronda { $round }
tournament-bye = descansa
tournament-rests = no juega
tournament-board = tablero
pairing-forfeit = incomparecencia
pairing-void = no cuenta
tournament-decider-game = desempate
tournament-cross-table = Una tabla cruzada con los puntos de cada participante contra cada uno de los demás.
tournament-bracket = El cuadro, con los participantes y los puntos de cada encuentro.
tournament-next-picture = Más de la imagen
tournament-standings-file = La clasificación, para una hoja de cálculo.
tournament-games-file = Todas las partidas terminadas, como registros.
standing-out = fuera
standing-annulled = no cuenta
column = Puesto
    .round = Ronda
    .for = A favor
    .against = En contra
    .name = Nombre
    .note = Nota
    .points = Puntos
    .rating = Puntuación
    .wins = Victorias
    .draws = Empates
    .losses = Derrotas
tournament-format = { $format ->
    [arena] Arena
    [round-robin] Todos contra todos
    [knockout] Eliminación directa
   *[swiss] Suizo
}
tournament-rounds = { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}
tournament-weekly = Cada semana
tournament-starts = Inicio: { $time } ({ $when }).
tournament-understood = Entendí que empieza el { $time }, según tu propio reloj. Interpreto las horas en la zona { $zone }. Si no es correcto, cancela el torneo e indica `zone`.

# What may be typed in `starts` and `pace`, between commas. Case and accents do not matter. A
# weekday's first name is the one shown, and those after a semicolon mean that day of every week.
# `zone` has the words beside a place's name. Each word of `pace-live`, `pace-whole` and `pace-days`
# must be here. No phrase may mean one thing here and another in another language.
time-words =
    .in = en, dentro de
    .and = y
    .one = un, una
    .now = ahora
    .half-hour = media hora
    .seconds = segundo, segundos, seg
    .minutes = minuto, minutos
    .hours = hora, horas
    .days = día, días
    .weeks = semana, semanas
    .a-move = por jugada, /jugada, por turno, por movimiento, de incremento
    .a-player = por lado, por jugador, cada uno
    .plus = más, con
    .ignored = el, de, del, este, la, por
    .yesterday = ayer
    .today = hoy
    .tonight = esta noche
    .tomorrow = mañana
    .in-two-days = pasado mañana
    .next = próximo, que viene
    .every = cada, todos los, los, cada semana, todas las semanas, semanal, semanalmente
    .at = a las, a la, al
    .o-clock = hora, horas
    .morning = de la mañana, por la mañana
    .around-noon = del mediodía
    .afternoon = tarde
    .evening = noche
    .noon = mediodía
    .midnight = medianoche
    .zone = en, hora de, hora del, horario de, hora
    .weekdays =
        lunes
        martes
        miércoles, mié
        jueves, jue
        viernes, vie
        sábado; sábados
        domingo; domingos
    .months =
        enero, ene
        febrero
        marzo
        abril
        mayo
        junio
        julio
        agosto
        septiembre, setiembre
        octubre
        noviembre
        diciembre, dic

tournament-entrants = { $players ->
    [0] Aún no hay participantes.
   *[other] Participantes ({ $players }): { $names }
}
tournament-round = Ronda { $round } de { $rounds }. Partidas por terminar: { $games }.
tournament-ended = { $why ->
    [exhausted] Terminó antes de tiempo, tras la ronda { $round }: no se podía emparejar otra sin repetir rival o descanso.
    [too-few] Queda suspendido, porque se inscribieron menos de dos personas.
    [cancelled] La organización lo canceló.
    [unreachable] Se detuvo, porque ya no puedo publicar en su canal.
   *[finished] Terminó. Esta es la clasificación final.
}
tournament-deserted = Terminó antes de tiempo, tras la ronda { $round }, porque quedaban menos de dos personas.
tournament-unplayed = Terminó sin ganador.
tournament-series-over = Tras { $weeks } semanas seguidas así, deja de repetirse.
tournament-left = Saliste del torneo. Tu partida ya empezada continúa. Pulsa Unirme para volver mientras quede alguna partida.
tournament-cancelled = El torneo queda cancelado.
tournament-game = { $games ->
    [1] { $name }, ronda { $round }
   *[other] { $name }, ronda { $round }, partida { $game } de { $games }
}
standing = **{ $points }** · { $buchholz } · { $berger }
standing-gone = { $presence ->
    [paused] en pausa
    [removed] expulsión
    [no-show] no se presentó
   *[left] se retiró
}
standings-key = Puntos · Buchholz · Sonneborn–Berger
tie-breaks-key = Buchholz suma los puntos de cada rival. Sonneborn–Berger los multiplica antes por el resultado obtenido en su contra.
unplayed-key = Un descanso no suma a ninguno de los dos, y una incomparecencia cuenta como partida.
round-played = Ronda { $round }: { $score } contra { $opponent } (puntos: { $points })
round-bye = Ronda { $round }: { $score } por descanso
next-not-entered = No participas en este torneo.
next-start = Ya estás dentro. Te avisaré cuando tu tablero esté listo.
next-playing = Tu partida contra { $opponent } está en curso.
next-bye = En esta ronda descansas, lo que cuenta como ganarla.
next-round = Juegas en la próxima ronda. Te avisaré cuando tu tablero esté listo.
next-rest = No juegas en la ronda { $round }. Te avisaré cuando tu próximo tablero esté listo.
next-end = Terminaste tus partidas. El podio llegará cuando acaben todas.
next-left = Ya no entras en los emparejamientos. Para volver, pulsa Unirme.
next-free = Estás dentro. Te emparejo en cuanto alguien quede libre, y te aviso.
next-paused = Estás en pausa y conservas tus puntos. Una partida empezada sigue. Únete de nuevo para volver.
next-queued = Discord acepta cerca de un tablero por segundo, y el tuyo espera detrás de { $boards }. Tu reloj también espera.
pause = Pausar
arena-terms = { $minutes } min; 2 puntos por victoria y 1 por tablas, el doble tras dos victorias seguidas
arena-on = Únete cuando quieras. Termina { $when }. Partidas en juego: { $games }.
arena-over = Se acabó el tiempo. Las partidas que seguían no cuentan aquí.
arena-late = La arena terminó, así que esta partida no cuenta en ella.
missed = Faltaste a una partida, así que quedas fuera hasta que pulses **Unirme**.
missed-last = Faltaste a una partida y no te queda ninguna por jugar.
podium = { $winners ->
    [1] ¡Gana **{ $names }**!
   *[other] ¡**{ $names }** comparten el primer puesto!
}
podium-description = Un podio con los tres primeros puestos.
honours = Torneos jugados: { $played }; ganados: { $won }
honour = { $name }, { $date }: puesto { $place } de { $players }
join = Unirme
leave = Salir
start-now = Empezar ya
start-now-question = ¿Empezarlo ya? Debía empezar { $when }. Participantes por ahora: { $players }.
start-now-yes = Sí, empezarlo
tournament-started = Ya ha empezado.
whole-table = Tabla completa
check-tie-breaks = Ver los desempates de alguien
other-tournaments = Otros torneos
cancel-tournament = Cancelar el torneo
cancel-tournament-question = ¿Cancelar este torneo? No empezarán más partidas, no habrá podio y no se repetirá. Las partidas en curso continúan.
cancel-tournament-yes = Sí, cancelarlo
keep-tournament = Mantenerlo
tournament-remove = Expulsar a un jugador
tournament-remove-whom = ¿A quién expulso?
tournament-remove-question = ¿Expulsar a **{ $name }**? No podrá volver a este torneo. Una partida empezada sigue. Le avisaré con una mención.
tournament-remove-yes = Sí, expulsar
tournament-removed = **{ $name }** queda fuera de este torneo.

## The leaderboard

leaderboard = Clasificación
month-title = Resultados de este mes
season = Temporada { $season }
all-games = Todos los juegos
my-place = Mi puesto
this-month = Este mes
ratings = Puntuaciones
previous = Anterior
next = Siguiente
leaderboard-empty = Aún no hay partidas puntuables. Empieza una con { $command }.
leaderboard-own = Tú: { $line }
leaderboard-join = Termina una partida puntuable para entrar en esta tabla.
leaderboard-live = Se mantiene al día
leaderboard-posted = Publico aquí la clasificación y la mantendré al día. Bórrala para que deje de hacerlo.
record-key = Victorias–empates–derrotas
record-all-games = Todas las temporadas, con las partidas no puntuables
record-rated-games = Solo partidas puntuables
provisional = provisional
provisional-key = Provisional hasta jugar { $games } partidas
provisional-key-pool = Provisional hasta jugar con { $opponents } rivales distintos
page-of = Página { $page } de { $pages }
points = { $points ->
    [1] { $points } pt.
   *[other] { $points } pts.
}

## Profiles and history

profile-ranked = Puntuación: **{ $rating }**, puesto **{ $rank }** de { $players }
profile-provisional = Puntuación: **{ $rating }** (provisional), puesto **{ $rank }** de { $players }
profile-idle = Puntuación: **{ $rating }**, fuera de la tabla hasta su próxima partida puntuable
profile-unrated = Sin puntuación aquí esta temporada. Empieza una partida con { $command }.
streak-won = { $games ->
    [1] Racha: victoria en la última partida
   *[other] Racha: { $games } victorias seguidas
}
streak-drew = { $games ->
    [1] Racha: empate en la última partida
   *[other] Racha: { $games } empates seguidos
}
streak-lost = { $games ->
    [1] Racha: derrota en la última partida
   *[other] Racha: { $games } derrotas seguidas
}
against-you = Contra ti
against-computer = Contra la máquina
ladder-next = Siguiente nivel: { $level }
ladder-play = Retar a { $computer }
ladder-suggestion = Siguiente nivel de la máquina: **{ $level }**.
ladder-beaten = Nivel más alto superado
ladder-key = ⭐ sin pistas ni deshacer jugadas
rated-games = { $games ->
    [one] { $games } partida puntuable
   *[other] { $games } partidas puntuables
}
rating-chart = Gráfico de la puntuación en { rated-games }: la máxima es { $best } y la actual, { $rating }.
history-title = Partidas terminadas, página { $page }
history-empty = Aquí aún no hay partidas terminadas.
history-game = { $outcome ->
    [win] Victoria contra { $opponent }
    [draw] Empate con { $opponent }
    [loss] Derrota contra { $opponent }
    [walkover] Victoria por incomparecencia contra { $opponent }
    [forfeit] Incomparecencia contra { $opponent }
    [void] Anulada, contra { $opponent }
   *[none] Detenida, contra { $opponent }
}
open-a-game = Abrir una partida
newer = Más recientes
older = Más antiguas
download = Descargar

## The games

game-mancala = Mancala
    .blurb = seis hoyos, turnos extra y capturas
game-azigo = Azigo
    .blurb = el juego igbo de veinte hoyos, con reserva
game-kalah = Kalah
    .blurb = el modo «captura» de las apps: exige semillas enfrente
game-oware = Awalé
    .blurb = el oware o awalé de los akan: cosecha hoyos de dos y de tres
game-avalanche = Avalancha
    .blurb = siembra hasta acabar en un hoyo vacío (no puntuable)
game-long = Mancala largo
    .blurb = Mancala con veinte hoyos
game-mangala = Mangala
    .blurb = el juego turco: captura cantidades pares
game-congkak = Congkak
    .blurb = siembra encadenada del Sudeste Asiático, siete hoyos (no puntuable)
game-ayoayo = Ayoayo
    .blurb = el juego yoruba de siembra encadenada: captura desde un hoyo vacío
game-togyzkumalak = Togyzkumalak
    .blurb = el juego kazajo y kirguís: nueve hoyos y un tuzdik
game-bestemshe = Bestemshe
    .blurb = un Togyzkumalak pequeño: cinco hoyos, sin tuzdik
game-bohnenspiel = Bohnenspiel
    .blurb = el juego alemán de las habas: captura hoyos de dos, cuatro y seis
game-al-manqala = Al-manqala
    .blurb = de Palestina y Siria: captura hoyos de dos y de cuatro
game-vai-lung-thlan = Vai Lung Thlan
    .blurb = el juego mizo: siembra en sentido horario y captura semillas solas
game-nam-nam = Nam-nam
    .blurb = el juego akan de siembra encadenada: junta grupos de cuatro
game-hoyito = Hoyito
    .blurb = siembra encadenada dominicana: forma grupos de cuatro (no puntuable)
game-endodoi = Endodoi
    .blurb = el juego masái de siembra encadenada, con ocho hoyos
game-pallanguzhi = Pallanguzhi
    .blurb = el juego tamil: captura tras un hoyo vacío
region = { $region ->
    [africa] África
    [asia] Asia
    [west] Europa y América
   *[familiar] Clásicos
}
as-written = tal como lo escribiste
setting-row = Inicio desigual
    .meaning = cada fila empieza con { $value }

setting-bowls = Hoyos por fila
    .meaning = { $value ->
        [one] { $value } hoyo por lado
       *[other] { $value } hoyos por lado
    }
setting-seeds = Semillas por hoyo
    .meaning = { $value ->
        [one] { $value } semilla en cada hoyo
       *[other] { $value } semillas en cada hoyo
    }
setting-moves = Límite de jugadas
    .meaning = { $value ->
        [one] { $value } jugada por lado
       *[other] { $value } jugadas por lado
    }
setting-heap = Semillas por hoyo lleno
    .meaning = { $value } semillas en cada hoyo lleno
setting-reserve = La reserva al empezar
    .meaning = una reserva inicial de { $value }
setting-takes = Cantidades que se capturan
    .meaning = captura cuando el hoyo de enfrente tiene { $counts }
setting-capture = Capturas por hoyo vacío
    .meaning = { $value ->
        [always] se captura aunque no haya nada enfrente
        [opposite] solo se captura si hay semillas enfrente
        [beyond] se captura el hoyo que sigue a uno vacío
       *[never] no hay capturas por hoyo vacío
    }
setting-extra-turn =
    .meaning = { $value ->
        [on] acabar en tu granero da otra jugada
       *[off] no hay turnos extra
    }
setting-relay = Siembra encadenada
    .meaning = { $value ->
        [on] si la última semilla cae con otras, se toman todas y la siembra sigue
        [next] la siembra sigue desde el hoyo posterior a la última semilla
       *[off] la jugada acaba con su última semilla
    }
setting-tuzdik =
    .meaning = { $value ->
        [on] tres semillas pueden crear un tuzdik
       *[off] no hay tuzdik
    }
setting-leftovers = Semillas sobrantes
    .meaning = { $value ->
        [owner] las semillas sobrantes son para quien las tiene en su fila
        [last-four] las cuatro últimas semillas son para quien sumó por última vez
       *[other] las semillas sobrantes son para quien se quedó sin ninguna
    }
setting-direction =
    .meaning = { $value ->
        [clockwise] se siembra en sentido horario
       *[counter-clockwise] se siembra en sentido antihorario
    }
setting-start-bowl = El hoyo de origen
    .meaning = { $value ->
        [skipped] una vuelta entera se salta el hoyo de origen
        [keeps-one] una semilla se queda en el hoyo
       *[sown] se toman todas las semillas
    }
setting-large-bowl =
    .meaning = { $value ->
        [skipped] no siembras en los graneros
       *[sown] siembras en tu granero
    }
setting-fours = Grupos de cuatro al sembrar
    .meaning = { $value ->
        [owner] cada grupo de cuatro es para quien lo tiene en su fila
        [mover] cada grupo de cuatro es para quien lo formó
       *[off] los grupos de cuatro se quedan donde están
    }
setting-count = Capturas por cantidad
    .meaning = { $value ->
        [off] no hay capturas por cantidad
        [even] se capturan cantidades pares
       *[other] se captura si la última semilla deja { $counts } en un hoyo
    }
setting-count-in =
    .meaning = { $value ->
        [both] esas capturas valen en ambas filas
       *[theirs] esas capturas solo valen en la otra fila
    }
setting-chain =
    .meaning = { $value ->
        [on] una captura se extiende a más hoyos
       *[off] una captura no se extiende
    }
setting-empty-row = Una fila vacía
    .meaning = { $value ->
        [waits] la partida termina si quien tiene el turno no tiene semillas
        [passes] quien tiene la fila vacía pasa
        [fed] hay que dar de comer a una fila vacía
        [spared] hay que dar de comer a una fila vacía, y ninguna captura puede vaciarla
       *[ends] una fila vacía pone fin a la partida
    }

brief-unlike = A diferencia del { $game }: { $settings }.
rules-changed = { $rules ->
    [one] { $rules } regla cambiada
   *[other] { $rules } reglas cambiadas
}

start-even = Cada lado tiene una fila de { $bowls ->
    [one] { $bowls } hoyo
   *[other] { $bowls } hoyos
}, con { $seeds ->
    [one] { $seeds } semilla
   *[other] { $seeds } semillas
} por hoyo, y un granero vacío al final.
start-azigo = Cada lado tiene una fila de { $bowls } hoyos, que empieza con { $full ->
    [one] { $full } hoyo
   *[other] { $full } hoyos
} de { $heap } semillas y luego uno con una sola. Cada granero es una **reserva** de { $reserve }.
start-uneven = Cada lado tiene una fila de hoyos con { $counts }, en el orden de siembra, y un granero vacío al final.
start-clockwise = Empieza el lado dorado. La fila de abajo siembra hacia la izquierda; la de arriba, hacia la derecha.

## The parts of a game, one sentence each, for the rules page and the lessons

rule-lift = **Siembra.** Toma todas las semillas de uno de tus hoyos y deja una en cada hoyo siguiente, en ambas filas.
rule-keep-one = **Siembra.** Elige uno de tus hoyos. Si tiene varias semillas, una se queda; si solo tiene una, avanza. Deja una en cada hoyo siguiente, en ambas filas.
rule-store-sown = Tu **granero** recibe una semilla cuando pasas por él. El de tu rival te lo saltas.
rule-store-skipped = Nunca se siembra en un **granero**. Los graneros solo guardan lo capturado.
rule-skip-start = Si das la **vuelta entera**, te saltas el hoyo de origen.
rule-relay-on = **Siembra encadenada.** Si la última semilla cae en un hoyo que ya tenía semillas, en cualquier fila, tómalas del mismo modo y sigue sembrando.
rule-relay-next = **Siembra encadenada.** Si justo después de la última semilla hay un hoyo con semillas, tómalas del mismo modo y sigue sembrando.
rule-relay-count = Una captura por cantidad pone fin a la cadena.
rule-relay-tuzdik = Un nuevo tuzdik pone fin a la cadena.
rule-laps = Una cadena se detiene a los 500 tramos, y entonces no captura nada.
rule-go-again = **Repites turno** si la última semilla cae en tu granero.
rule-fours-owner = **Grupos de cuatro.** Si cualquier semilla, al caer, deja justo cuatro en un hoyo, son al instante para quien las tiene en su fila.
rule-fours-mover = **Grupos de cuatro.** Si cualquier semilla, al caer, deja justo cuatro en un hoyo de cualquier fila, son tuyas al instante.
rule-fours-count = Si la última semilla captura por cantidad, eso va primero.
rule-capture-always = **Captura.** Si la última semilla cae en un hoyo vacío de tu fila, va a tu granero con todas las de enfrente, o sola si no hay ninguna.
rule-capture-opposite = **Captura.** Si la última semilla cae en un hoyo vacío de tu fila y hay semillas enfrente, va con ellas a tu granero. Si no hay ninguna, se queda.
rule-capture-beyond = **Captura.** Si el hoyo que sigue a tu última semilla está vacío, te llevas las semillas del hoyo que viene después.
rule-capture-relay = Esto solo vale donde termina la cadena.
rule-count-theirs = **Captura.** Si la última semilla deja { $counts } en un hoyo de la fila rival, te llevas las semillas de ese hoyo.
rule-count-both = **Captura.** Si la última semilla deja { $counts } en un hoyo de cualquier fila, te llevas las semillas de ese hoyo.
even-number = una cantidad par
rule-chain-back = **Serie.** Una captura por cantidad también se lleva los hoyos justo anteriores, mientras cumplan la misma condición.
rule-chain-on = **Serie.** Una captura tras un hoyo vacío continúa mientras a un hoyo vacío le siga otro con semillas.
rule-tuzdik = **Tuzdik.** Si la última semilla deja tres en un hoyo de la fila rival, te las llevas y ese hoyo pasa a ser tu tuzdik, marcado con una X. No vale si ya tienes uno, si es el último hoyo de la fila o si el de tu rival tiene el mismo número.
rule-toll = Toda semilla que cae en un tuzdik va al granero de quien lo posee, la siembre quien la siembre.
rule-no-captures = **No hay capturas**.
rule-feed = **Dar de comer.** Si la fila rival está vacía, tu jugada debe dejar una semilla en ella.
rule-spare = Una última semilla que se llevaría todas las de tu rival no captura **nada**.
rule-spare-fours = Los grupos de cuatro se capturan igualmente.
rule-pass = Quien tiene la fila vacía **pasa** hasta que vuelva a haber una semilla en ella.
rule-end-either = **Final.** La partida termina en cuanto una fila queda vacía.
rule-end-both = **Final.** La partida termina cuando las dos filas están vacías.
rule-end-stuck = **Final.** La partida termina si quien tiene el turno no puede jugar.
rule-end-early = También termina si un granero tiene más de la mitad de las semillas o si se repite una posición.
rule-end-third = Con una fila vacía, solo a la tercera vez.
rule-sweep-owner = Cada lado recoge su fila y gana el granero más lleno.
rule-sweep-other = Quien tiene la fila vacía recoge la otra; en otro caso, cada lado recoge la suya. Gana el granero más lleno.
rule-last-four = Si una jugada deja **cuatro semillas o menos** en las filas, son para quien sumó por última vez en ella o, si nadie sumó, para quien la hizo.
start-directions = Empieza el lado dorado. La fila de abajo siembra hacia la derecha; la de arriba, hacia la izquierda.

azigo-sow = **Siembra** solo en tu fila, una semilla por hoyo; tras el último hoyo vuelves al primero. Si hay varias semillas, una se queda; si solo hay una, avanza un hoyo.
azigo-reserve = O siembra de tu **reserva**: las semillas que quieras, empezando por el primer hoyo de tu fila.
azigo-capture = **Captura.** Si el hoyo frente a tu última semilla tiene { $counts }, van a tu reserva.
azigo-run = Lo mismo pasa con los anteriores, en sentido contrario a tu siembra y dando la vuelta por el extremo, hasta llegar a uno con otra cantidad.
azigo-no-seeds = Si en tu turno no tienes semillas en la fila ni en la reserva, pierdes.
azigo-finish = **Final.** Tras { moves } por lado, gana quien tenga más semillas entre fila y reserva.

print = Imprimir
print-ready = **{ $game }**: un tablero para semillas de verdad, y las reglas. Imprímelo en A4 o Carta, a una sola cara.
print-start = Pon en cada hoyo tantas semillas como indica el número de dentro, y siembra en el sentido de las flechas.
print-way-back = La línea de puntos lleva del último hoyo de una fila de vuelta al primero.
print-first = Este lado empieza
print-second = Este lado juega después
print-sheet = Hoja { $number } de { $sheets }
print-tape-to = Corta por esta línea y pega con cinta a la hoja { $number }
print-covered-by = La hoja { $number } va aquí
print-joining = Imprime todas las hojas del tablero a la misma escala. A partir de la segunda, corta cada una por la línea discontinua de la izquierda, ponla sobre la anterior de modo que los medios rombos coincidan y pégala con cinta.
origin-azigo = El Azigo es un juego igbo de Nigeria. Estas reglas se documentaron en Aro Chuku; en otros pueblos hay otras. Nos apartamos de la tradición en dos cosas: hay un límite de jugadas y las reservas están a la vista, no ocultas.

origin-oware = El awalé, u oware, viene del pueblo akan de Ghana. Esta es su modalidad abapa.
origin-mangala = El Mangala es el juego de torneo de Turquía. Su nombre es otomano y estas reglas datan de 2009. Un encuentro de torneo consta de cinco partidas; aquí cada una cuenta por separado.
origin-congkak = El Congkak se juega por todo el Sudeste Asiático insular, también como Sungka, Congklak y Dakon. Nos apartamos de la tradición en tres cosas: se suele sembrar en sentido horario, a menudo ambos lados empiezan a la vez y hay más rondas, con hoyos quemados. Como aquí empieza un solo lado, puede ganar antes de que el otro juegue, así que no es puntuable.
origin-ayoayo = El Ayoayo es un juego yoruba de Nigeria. El ayò ọlọ́pọ́n, más conocido, es el awalé. El límite de 500 tramos y el final por repetición son cosa nuestra, para que toda jugada y toda partida terminen.

origin-togyzkumalak = El Togyzkumalak es un juego kazajo y kirguís, llamado Toguz korgool en Kirguistán. El final por repetición es cosa nuestra, para que toda partida termine. También recogemos las filas tras una victoria por más de la mitad, lo que nunca cambia quién gana.
origin-bestemshe = El Bestemshe es el pequeño pariente kazajo del Togyzkumalak. El final por repetición es cosa nuestra, para que toda partida termine. También recogemos las filas tras una victoria por más de la mitad, lo que nunca cambia quién gana.
also-called = También se llama { $names }.
origin-bohnenspiel = El Bohnenspiel lo jugaban los alemanes del Báltico y de Prusia, y Jahn lo describió en 1923. El final por repetición es cosa nuestra.
origin-al-manqala = Al-manqala viene de Palestina y Siria. Por tradición, las semillas que dan vueltas sin fin se reparten a medias; aquí se recogen. Una fila vaciada por una captura también recoge, según nuestra interpretación.
origin-vai-lung-thlan = El Vai Lung Thlan es un juego de los mizo de la India, descrito por Shakespear en 1912. Los finales anticipados son cosa nuestra.
origin-nam-nam = El Nam-nam viene del pueblo akan de Ghana. Por tradición se juega a varias rondas, para ganar hoyos; aquí solo hay una. El límite de tramos y los finales anticipados son cosa nuestra.
origin-hoyito = El Hoyito viene de la República Dominicana. También se juega a varias rondas; aquí solo hay una. El límite de tramos y los finales anticipados son cosa nuestra. Quien juega en segundo lugar gana la mayoría de las partidas, así que no es puntuable.
origin-endodoi = El Endodoi es un juego masái, con tableros de distintos tamaños. El límite de tramos y los finales anticipados son cosa nuestra.
origin-pallanguzhi = El Pallanguzhi es un juego tamil con muchas modalidades locales. Por tradición se juega a varias rondas; aquí solo hay una, con las seis semillas que Durai documentó en 1928. El límite de tramos y los finales anticipados son cosa nuestra.

## House rules

house-rules = Reglas de la casa
workshop-advice = Responde las que quieras de las cuatro preguntas. Con Guardar das a estas reglas un nombre para todo el servidor.
workshop-changed = Estas reglas difieren de las guardadas como **{ $name }**.
workshop-known = Estas son las reglas de **{ $game }**.
workshop-code = En cualquier servidor, pon en `rules`: { $code }
workshop-board = El tablero
    .question = ¿Cómo es el tablero?
workshop-sowing = La siembra
    .question = ¿Cómo se siembran las semillas?
workshop-capturing = Las capturas
    .question = ¿Cómo se capturan las semillas?
workshop-end = El final
    .question = ¿Cómo termina la partida?
workshop-more = Otros cambios
workshop-row-field = Semillas en cada hoyo, como 1,2,3,4,5,6
workshop-try = Probar
workshop-copy = Copiar a mi taller
workshop-author = De **{ $name }**
workshop-save-changes = Guardar cambios
workshop-save-new = Guardar como nuevas
workshop-remove-question = ¿Eliminar **{ $name }** de este servidor? Las partidas que usan esas reglas las conservan.
workshop-remove-yes = Sí, eliminar
fair = ¿Es justo?
fair-played = **Estimación**, según { $games } partidas entre máquinas del mismo nivel: quien empieza logra el **{ $score } %** de los puntos, una partida suele durar { moves } y el { $draws } % acaba en empate.
fair-proven = { $winner ->
    [first] **Demostrado:** con juego perfecto, quien empieza gana por { $seeds }.
    [second] **Demostrado:** con juego perfecto, quien juega en segundo lugar gana por { $seeds }.
   *[nobody] **Demostrado:** con juego perfecto es empate.
}
fair-differs = La gente comete errores, como esas máquinas, así que tus partidas se parecerán más a la estimación que al juego perfecto.
fair-verdict = { $verdict ->
    [endless] Sus partidas son demasiado largas para probarlas en unos segundos.
    [over-at-once] ⚠️ Este juego termina casi al instante.
    [never-scores] ⚠️ Nadie suma nunca antes de que se recojan las filas.
    [first] ⚠️ En la práctica, favorece a quien empieza.
    [second] ⚠️ En la práctica, favorece a quien juega en segundo lugar.
    [dull] ⚠️ Está igualado, pero es aburrido: la mayoría de las partidas acaban pronto o en empate.
   *[fair] ✅ Ambos lados tienen buenas opciones.
}
fair-nearby = Con un solo cambio, quien empieza logra el { $score } % de los puntos: { $change }.
fair-no-nearby = No encontré ningún cambio que lo arregle por sí solo.
fair-use = Hacer ese cambio
workshop-saved-by = Guardadas por **{ $name }**. Para usarlas en un reto, pon su nombre en `rules`.
workshop-removed = Eliminé **{ $name }**. Las partidas que usan esas reglas las conservan.
refusal-rules-removed = Esas reglas fueron eliminadas.
workshop-presets = Partir de un juego
workshop-saved = Guardadas en este servidor
save = Guardar
save-form = Guardar estas reglas
save-form-field = Ponles un nombre
remove = Eliminar
challenge-anyone = Reto abierto

## Lessons

learners-friend = Rival
exercise-heading = { $game }, { $number } de { $exercises }: { $title }
exercise-did = { $fell ->
    [own] Sembraste { $sowing } y la última semilla cayó en tu hoyo { $bowl }.
    [across] Sembraste { $sowing } y la última semilla cayó en el hoyo { $bowl } de la otra fila.
   *[store] Sembraste { $sowing } y la última semilla cayó en tu granero.
}
exercise-captured = { $fell ->
    [own] Sembraste { $sowing }, la última semilla cayó en tu hoyo { $bowl } y capturaste { $seeds }.
   *[across] Sembraste { $sowing }, la última semilla cayó en el hoyo { $bowl } de la otra fila y capturaste { $seeds }.
}
exercise-wrong = Esa no es la jugada. Prueba otra vez.
lesson-bao-notation = Una jugada se escribe con su hoyo y una flecha. Un asterisco indica que no captura nada.
lesson-welcome = Gana quien junte más semillas en su granero. El tuyo es el hoyo grande junto a tu nombre.
lesson-side = { $row ->
    [top] Tienes la fila de arriba, que siembra hacia la izquierda.
    [top-clockwise] Tienes la fila de arriba, que siembra hacia la derecha.
    [bottom-clockwise] Tienes la fila de abajo, que siembra hacia la izquierda.
   *[bottom] Tienes la fila de abajo, que siembra hacia la derecha.
}
lesson-other = Aprender otro juego
lesson-title = { $topic ->
    [sow] Siembra
    [large-bowl] Da la vuelta
    [full-lap] Una vuelta entera
    [relay] Siembra encadenada
    [go-again] Repite turno
    [fours] Grupos de cuatro
    [capture] Captura
    [count] Captura por cantidad
    [run] Captura en serie
    [tuzdik] Crea un tuzdik
    [toll] Alimenta tu tuzdik
    [feed] Da de comer
    [spare] Perdona
    [pass] Pasar
    [last-four] Las cuatro últimas
   *[finish] Final y recuento
}
lesson-goal = { $topic ->
    [sow] **Pulsa { $bowl }.**
    [large-bowl] **Siembra el único hoyo que llega a la otra fila.**
    [full-lap] **Siembra el único hoyo que da toda la vuelta.**
    [relay] **Busca la jugada que inicia una cadena.**
    [go-again] **Busca el hoyo cuyas semillas llegan justo hasta tu granero.**
    [fours] **Busca la jugada que forma un grupo de cuatro.**
    [capture] **Busca la jugada que captura de este modo.**
    [count] **Busca la jugada que captura de este modo.**
    [run] **Busca la jugada que captura en serie.**
    [tuzdik] **Busca la jugada que crea un tuzdik.**
    [toll] **Siembra una semilla en tu tuzdik.**
    [feed] **Haz la única jugada que lo logra.**
    [spare] **Busca la jugada que se las llevaría todas y mira qué pasa.**
    [pass] **Busca la jugada que obliga a tu rival a pasar.**
    [last-four] **Busca la jugada que deja tan pocas.**
   *[finish] **Busca la jugada que termina la partida y la gana.**
}
course-done = Ya sabes jugar. Prueba `/mancala computer` o reta a alguien con `/mancala challenge`.
course-short = Para la primera partida, prueba la forma corta: { $settings }.
course-play-short = Jugar una partida corta
course-variants = Las lecciones usan su propio tablero pequeño. El botón Reglas de cada tablero indica el tamaño y los límites de ese juego.
try-again = Reintentar

lesson-azigo-sow = Siembra
    .task = Esta lección usa ocho hoyos por lado. Tienes la fila de abajo y siembras por ella hacia la derecha. Una semilla se queda en el hoyo, salvo que sea la única. **Pulsa A.**
    .praise = Una semilla se quedó y cuatro cayeron en B, C, D y E.
lesson-azigo-round = Da la vuelta
    .task = Solo siembras en tu fila. Después del último hoyo viene el primero. **Siembra el hoyo que da la vuelta hasta A.**
    .praise = Las semillas cayeron en H, A y B. Nunca pasan a la otra fila.
lesson-azigo-capture = Captura
    .task = **Captura las semillas de E.**
    .praise = Las semillas capturadas van a tu reserva, el hoyo grande junto a tu nombre.
lesson-azigo-reserve = La reserva
    .task = Ahora tienes la fila de arriba, que empieza en H y siembra hacia la izquierda. Puedes sembrar de tu reserva las semillas que quieras, empezando por ese primer hoyo. **Pulsa Reserva y siembra las justas para capturar las semillas de E.**
    .praise = Cuatro semillas: H, G, F, E. Las semillas de enfrente son tuyas.
lesson-azigo-finish = Final
    .task = Vuelves a tener la fila de abajo. Pierde quien no tiene semillas en la fila ni en la reserva. **Llévate las últimas semillas de tu rival.**
    .praise = Ganas. Lo más común es que la partida llegue al límite de jugadas, y entonces gana quien tiene más entre fila y reserva.

## Settings

settings-title = Tus ajustes
settings-board = Tablero: { $state }
settings-notifications = Avisos: { $state }
settings-still = una imagen fija
settings-everywhere = Valen en todos los servidores. Tu estilo se aplica a tu propio tablero, o al compartido si no tienes uno.
state-on = sí
state-off = no
switch-reminders = Recordatorios
    .about = un mensaje cuando una partida lenta te espera o termina
switch-turn-pings = Avisos de turno
    .about = un mensaje en cuanto te toca
switch-text-board = Tablero de texto
    .about = en tus partidas, las cantidades por escrito junto a la imagen
switch-turn-board = Girar el tablero
    .about = entre personas, quien tiene el turno queda en la fila de abajo
switch-data-saver = Ahorro de datos
    .about = tus partidas se juegan solo con texto, sin imágenes
switch-moving-board = Tablero animado
    .about = cada turno se siembra semilla a semilla, salvo con reloj para la partida
switch-dms = Tableros por MD
    .about = cada turno de una partida lenta te llega en un tablero propio
dms-offer = La próxima vez, ¿quieres recibir cada turno? Llega por MD, en un tablero visto desde tu lado. Solo lo pregunto una vez; también está en `/mancala settings`.
dms-hello = Tus turnos de las partidas lentas llegarán aquí. `/mancala settings` los detiene.
dms-stopped = { $you }, no pude enviarte un MD sobre tu partida contra **{ $opponent }**, así que tus tableros por MD quedan desactivados.
refusal-dms-closed = No pude enviarte un MD, así que tus tableros siguen en sus canales. Permite los mensajes directos de un servidor que compartamos, en sus ajustes de privacidad, y vuelve a intentarlo.
refusal-dm-failed = Discord no acepta mis MD ahora mismo, así que nada cambió. Vuelve a intentarlo en un minuto.
refusal-pool-off = Quien gestiona este bot desactivó la búsqueda de rivales. `/mancala challenge` y `/mancala computer` siguen funcionando.
refusal-barred = Quien gestiona este bot te vetó el acceso a la plaza. `/mancala help` indica cómo contactar con esa persona.
refusal-pool-dms-closed = No pude enviarte un MD, y ahí llegarían tus tableros, así que no estoy buscando. Permite los mensajes directos de un servidor que compartamos, en sus ajustes de privacidad, y vuelve a intentarlo.
refusal-not-rated = En la plaza solo hay partidas puntuables, y esa no lo es. `/mancala challenge` admite cualquiera.
refusal-pool-private = Una partida de la plaza nunca se publica en un canal.
refusal-avoided = Pediste que nunca más te emparejara con esa persona.
refusal-in-quick-game = Tienes una partida rápida en curso. Termínala primero: `/mancala board` la muestra.
refusal-rematch-asked = Ya propusiste esa revancha. `/mancala find` busca un nuevo rival.
my-side = Mi lado
export = Copia de mis datos
export-ready = Aquí está todo lo que guardo sobre ti. Las fechas van en segundos desde 1970.
export-part = Tus partidas no caben en un solo archivo. Pulsa el botón para recibir más. Las fechas van en segundos desde 1970.
export-last = Este es el último archivo de tus datos.
export-description = Tus datos
forget = Olvídame
forget-question =
    ¿Te olvido en todas partes? Te rendirás en tus partidas en curso, se cerrarán tus retos y borraré tu ID y tus nombres de mis registros, junto con tus puntuaciones. No se puede deshacer.
    -# Los mensajes que ya están en Discord se quedan allí. Si jugaste en la plaza, un hash de tu ID queda con esas partidas durante 30 días, por si hay una denuncia.
forget-yes = Sí, olvídame
forget-failed = No pude acceder a mis registros, así que quizá solo se hizo una parte. Vuelve a pulsar el botón en un momento.
forgotten-already = Ya no te conozco, así que no queda nada que olvidar.
forgotten = Listo: te rendiste en { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
} y ya no te conozco. Vuelve cuando quieras y empezamos de cero.

## Moderation

pairing = { $south } contra { $north }
cancelled = Este botón no cambió nada.
abort-which = ¿Qué partida detengo? Estas son las más recientes; `player` filtra la lista.
abort-nothing = No hay ninguna partida en curso que detener.
abort-question = ¿Detener la partida entre **{ $south }** y **{ $north }**? Terminará sin resultado y no se podrá reanudar.
abort-yes = Sí, detenerla
aborted = La partida queda detenida, sin resultado.
void-which = ¿Qué resultado anulo? Estos son los más recientes; `player` filtra la lista.
void-question = ¿Anular **{ pairing }**? { $result } Las puntuaciones de la temporada se recalcularán sin este resultado. No se puede deshacer.
void-yes = Sí, anularlo
void-all = Anular sus resultados
void-all-question = ¿Anular todas las partidas puntuables y los resultados de torneo de **{ $name }**, en todas las temporadas? Las puntuaciones y las clasificaciones de los torneos se recalcularán sin ellos. No se puede deshacer.
void-all-yes = Sí, anularlos todos
voided = { $results ->
    [one] { $results } resultado anulado
   *[other] { $results } resultados anulados
} y puntuaciones recalculadas.
unrank-which = ¿A quién quito de la clasificación? Estos son los primeros puestos; `player` busca a cualquiera, por nombre o ID.
pick-a-player = Elige a alguien
unrank-question = ¿Quitar a **{ $name }** de la clasificación? Sus resultados se mantienen, y volverá con su próxima partida puntuable.
unrank-yes = Sí, quitar
unranked = **{ $name }** queda fuera de la clasificación hasta su próxima partida puntuable.
season-question = ¿Terminar la temporada { $season }? Todo el mundo vuelve a empezar con 1500, y la tabla anterior se conserva en la clasificación.
season-yes = Sí, nueva temporada
season-begun = Comienza la temporada { $season }.
default-rules = Reglas predeterminadas de este servidor: **{ $game }**.
default-rules-unrated = Reglas predeterminadas de este servidor: **{ $game }**. Con ellas, las partidas no puntúan.
erase-question = ¿Borrar las partidas de este servidor, incluso las que están en curso, con sus puntuaciones, temporadas, reglas guardadas y participantes? No se puede deshacer.
erase-yes = Sí, borrarlo todo
erased = Borré todo lo que guardaba de este servidor.
message-erased = Esto está cerrado: la moderación borró los datos de este servidor.

## Help

help =
    ### Mancala en buena compañía
    Elige uno de tus hoyos y sus semillas se siembran una a una por el tablero. Gana el granero más lleno.
    `/mancala play` tus partidas, retos abiertos, partida nueva
    `/mancala learn` una lección de dos minutos
    `/mancala board` trae tu partida al final del canal

help-play =
    {"**"}Juega**
    `/mancala play` tus partidas, retos abiertos, partida nueva
    `/mancala challenge` reta a alguien, o a cualquiera
    `/mancala find` un rival de cualquier servidor
    `/mancala computer` cinco niveles, de principiante a perfecto
    `/mancala crowd` todo el canal vota cada jugada
    `/mancala board` trae tu partida al final del canal
    `/mancala puzzle` un problema nuevo cada día
    -# En un tablero, pulsa Más para ofrecer un empate, pedir deshacer una jugada o rendirte.
    .label = Juega

help-learn =
    {"**"}Aprende**
    `/mancala learn` una lección de dos minutos
    `/mancala rules` Mancala, Awalé, Togyzkumalak y más
    `/mancala study` una posición o partida, jugada a jugada
    `/mancala train` tus propios errores, como ejercicios
    `/mancala house-rules` inventa tus reglas
    .label = Aprende

help-climb =
    {"**"}Compite**
    `/mancala tournament` tu próxima partida y la tabla
    `/mancala leaderboard` la clasificación del servidor
    `/mancala profile` puntuación y resultados
    `/mancala history` revive y analiza partidas pasadas
    `/mancala settings` idioma, recordatorios, tus datos
    .label = Compite

help-moderator =
    {"**"}Modera**
    `/mancala-admin tournament` organiza un torneo automático
    `/mancala-admin leaderboard` publica una clasificación siempre al día
    `/mancala-admin puzzle` publica aquí el problema del día
    `/mancala-admin abort` detiene una partida
    `/mancala-admin void` anula resultados
    `/mancala-admin unrank` quita a alguien de la tabla
    `/mancala-admin season` inicia una temporada
    `/mancala-admin rules` fija las reglas predeterminadas
    `/mancala-admin language` fija el idioma del servidor
    `/mancala-admin erase` borra los datos del servidor
    .label = Modera

## When something has gone wrong

database-failed = No pude acceder a mis registros, así que no cambió nada. Inténtalo de nuevo en un momento.
broke = Algo falló por mi parte. Tu partida está a salvo; inténtalo de nuevo.
no-files = Discord no me deja enviar archivos aquí. Inténtalo en otro servidor o en un mensaje directo conmigo.
was-slow = Perdona la espera. Aquí va.
too-slow-for-a-form = Tardé demasiado en abrir el formulario. Vuelve a pulsar.

## Refusals

refusal-unreadable = No reconozco eso. `/mancala board` muestra tu partida y `/mancala help`, todo lo demás.
refusal-no-such-game = No tengo registro de esa partida. Empieza otra con `/mancala challenge`.
refusal-damaged = Mi registro de esa partida está dañado, así que no se puede mostrar ni continuar. Empieza otra con `/mancala challenge`.
refusal-busy = Ahora tengo mucho trabajo, y no cambió nada. Inténtalo de nuevo en un momento.
refusal-too-much-at-once = Pediste muchas cosas a la vez, así que dejé esta fuera. Inténtalo de nuevo cuando haya respondido a las demás.
refusal-too-many-files = Acabo de enviarte muchos archivos grandes. Inténtalo de nuevo en unos minutos.
refusal-in-hand = Ya estoy en ello. La respuesta a tu primer toque está en camino.
refusal-challenged-self = No puedes ser tu propio rival. Elige a otra persona, deja `opponent` vacío para retar a cualquiera o prueba `/mancala computer`.
refusal-challenged-bot = Otros bots no pueden pulsar mis botones. Elige a una persona o prueba `/mancala computer`.
refusal-own-challenge = Este reto es tuyo. Espera una respuesta, o pulsa Editar para cambiarlo o retirarlo.
refusal-not-your-challenge = Este reto es para otra persona. Crea el tuyo con `/mancala challenge`.
refusal-not-challenger = Solo quien lanzó el reto puede retirarlo o cambiar sus condiciones.
refusal-open-to-all = Este reto está abierto a cualquiera, así que no hace falta rechazarlo.
refusal-just-challenged = Acabas de lanzar ese desafío, y sigue abierto.
refusal-just-started = Acabas de empezar esa partida. `/mancala board` la muestra.
refusal-hidden = Aquí Discord te lo mostraría solo a ti y nadie más podría verlo. Prueba en un canal donde puedas publicar y usar aplicaciones externas, o en un mensaje directo con tu rival.
refusal-too-many-challenges = Tienes { $most } retos abiertos, que es el límite. Retira uno primero.
refusal-too-many-games = Tienes { $most } partidas en curso, que es el límite. Termina una primero; `/mancala board` las muestra.
refusal-challenger-too-busy = Quien lanzó el reto tiene { $most } partidas en curso, que es el límite. Inténtalo cuando termine alguna.
refusal-spectator = En esta partida solo miras. Empieza la tuya con `/mancala challenge`.
refusal-not-your-turn = Todavía no es tu turno.
refusal-your-move = Te toca, así que elige un hoyo. Eso confirma que estás aquí.
refusal-forfeited = Perdiste esta partida por incomparecencia. `/mancala tournament` muestra lo que sigue.
refusal-moved-on = La partida ya avanzó, así que ese botón no cambió nada. El tablero muestra cómo va.
refusal-game-over = Esa partida ya terminó.
refusal-game-not-over = Eso es solo para partidas terminadas.
refusal-not-a-number = «{ $typed }» no es un número de semillas. Escríbelo en cifras, por ejemplo, 3.
refusal-no-open-games = No tienes partidas en curso aquí. Empieza una con `/mancala challenge` o `/mancala computer`.
refusal-brought-already = Ya cambiaste de lugar el tablero en este turno y el reloj de tu rival está corriendo. Podrás hacerlo de nuevo tras su jugada.
refusal-no-hints = Solo hay pistas en las partidas contra la máquina.
refusal-no-moves-yet = Aún no se ha hecho ninguna jugada.
refusal-own-offer = Esa propuesta es tuya. Espera una respuesta o pulsa Rechazar para retirarla.
refusal-offer-pending = Ya hay una propuesta en el tablero. Primero necesita respuesta.
refusal-offered-already = Ya hiciste una propuesta en esta posición. Podrás hacer otra tras la próxima jugada.
refusal-offers-used-up = Llevas { $most } propuestas no aceptadas, que es el límite por partida.
refusal-nothing-to-take-back = Aún no has jugado, así que no hay nada que deshacer.
refusal-rematch-offered = Ya se propuso una revancha. Búscala más abajo o usa `/mancala challenge`.
refusal-rematch-begun = Esa revancha ya empezó. `/mancala board` muestra tus partidas, y `/mancala challenge` empieza otra.
refusal-rematch-there = No puedo publicar donde se jugó esa partida. Pide la revancha desde su tablero, allí.
rematch-posting = Voy a publicar tu revancha en { $channel }.
refusal-shared-already = La repetición de esta partida ya se compartió.
refusal-opponent-gone = Tu rival ya no está en mis registros. Empieza otra partida con `/mancala challenge`.
refusal-no-random-start = Estas reglas no tienen inicio aleatorio. Omite `start` o elige otro juego.
refusal-no-level-start = Los tableros igualados solo están demostrados para `mancala` y `kalah`, en su tamaño normal.
refusal-large-handicap = En este juego, el mayor `handicap` es { $most }, en cualquier sentido.
refusal-needs-server = Para eso hace falta un servidor que haya añadido el bot. Aquí puedes jugar igualmente, sin puntuar.
refusal-bot-missing = Este servidor tiene mis comandos, pero no el bot, así que no puedo enviar recordatorios, actualizar un tablero por mi cuenta, organizar torneos ni publicar el problema del día. Alguien con el permiso Gestionar servidor puede añadir el bot: <{ $link }>
refusal-not-moderator = Eso es para la moderación: requiere el permiso Gestionar servidor.
refusal-not-host = Eso es para organizadores y moderadores: requiere el permiso Gestionar eventos o Gestionar servidor.
refusal-no-such-entrant = Esa persona no está en este torneo.
refusal-removed = Un organizador te ha expulsado de este torneo.
refusal-not-author = Solo quien creó esas reglas o la moderación pueden cambiarlas o eliminarlas.
refusal-default-rules = Esas reglas son las predeterminadas de este servidor, así que solo la moderación puede cambiarlas. Puedes guardar las tuyas con otro nombre.
rules-bad-row = «{ $typed }» no es una fila. Escribe de 1 a 20 cantidades de 0 a 12, no todas cero, como row=1,2,3,4,5,6.
rules-row-and-size = Indica row, o bien bowls y seeds: una fila desigual tiene sus propias cantidades.
rules-bad-code = «{ $typed }» no es un código completo. Cópialo otra vez.
refusal-bad-name = El nombre debe tener de 1 a { $most } caracteres. Pulsa Guardar para probar otro.
refusal-name-is-rules = Ese nombre ya se interpreta como unas reglas. Pulsa Guardar para probar otro.
refusal-name-taken = Este servidor ya tiene reglas con ese nombre. Pulsa Guardar para probar otro.
refusal-too-many-house-rules = Este servidor tiene { $most } conjuntos de reglas guardados, que es el límite. Elimina uno primero.
refusal-nothing-to-void = No hay ningún resultado puntuable que anular.
refusal-nobody-ranked = No encuentro a nadie así en la clasificación.
refusal-unfinished = Empecé, pero perdí el acceso a mis registros. Terminaré por mi cuenta cuando lo recupere.
refusal-study-gone = Ese tablero de estudio expiró, como todos tras una semana sin uso. Abre otro con `/mancala study` o Analizar.
refusal-still-playing = Esa posición es de una partida que estás jugando contra otra persona. Estúdiala cuando termine.
refusal-still-puzzling = Eso revelaría un problema que no has terminado. El de hoy está en `/mancala puzzle`.
refusal-other-line = Has probado otra línea desde entonces. Vuelve a pedirlo desde el tablero de estudio.
refusal-exercise-gone = Ya no tengo ese ejercicio. `/mancala train` abre otro.
refusal-no-clear-mistake = Mirándolo mejor, no encuentro en esa partida ningún error claro tuyo que intentar ahora.
refusal-no-best-move = Ahí ninguna jugada es claramente mejor que otra, así que no hay nada que encontrar.
refusal-position-shared = Ya has compartido esa posición aquí.
refusal-share-gone = Esa posición ya no admite respuestas.
refusal-channel-has-crowd = Ya juega una multitud en este canal: { $link }
refusal-no-such-vote = No puedo usar «{ $typed }» en `vote`. Da un tiempo con su unidad, de `15s` a `1d`, como `30s` o `5m`.
refusal-teams-have-no-level = Con `teams` el ordenador no juega, así que omite `level`.
refusal-vote-closed = Esa votación se ha cerrado, así que este voto no cuenta. El tablero muestra la siguiente en unos segundos.
refusal-other-team = Estás en el otro equipo. Podrás votar cuando le toque.
refusal-not-starter = Solo quien empezó esta partida, o un moderador, puede pararla.
refusal-crowd-is-playing = Esa posición es de una partida que juega una multitud. Estúdiala cuando termine.
refusal-no-more-puzzles = Ya intentaste todos los problemas de práctica. Mañana habrá un nuevo problema del día.
refusal-puzzle-shared = Ya compartiste este resultado.
refusal-card-shared = Estas reglas ya se compartieron aquí en los últimos diez minutos.
refusal-no-such-zone = No conozco la zona horaria «{ $typed }». Escribe una gran ciudad cercana, una diferencia como `UTC+1` o la hora que marca ahora tu reloj.
refusal-which-zone = «{ $typed }» no basta para saber la zona horaria. Indica en `zone`: { $choices }.
refusal-cannot-post = Aquí no puedo publicar tableros por mi cuenta. Necesito los permisos Ver canal, Enviar mensajes y Adjuntar archivos, y que no sea un hilo privado.
refusal-no-such-time = No entiendo «{ $typed }» como una hora. Escribe algo como `90m`, `20:00` o «viernes a las 20:00», o pega una marca de tiempo de Discord.
refusal-time-too-far = Esa fecha queda demasiado lejos. El máximo, en días, es { $most }.
refusal-which-time = No se publicó nada. Usa otra vez el comando, con la hora que quieres en `starts`.
doubt-wait-or-clock = ¿Es una espera o una hora del día?
doubt-date = Esa fecha se puede leer de dos maneras. ¿Cuál es el día y cuál el mes?
doubt-zone = Varias zonas horarias se llaman así. ¿Cuál quieres?
doubt-span = Son dos horas distintas, y solo necesito la de inicio. ¿Cuál es?
doubt-half-of-day = ¿Es antes o después del mediodía?
doubt-hour = ¿A qué hora? Indica la hora completa.
doubt-night = ¿Es la noche anterior a ese día o la siguiente?
doubt-week = ¿Es esta semana o la próxima?
doubt-weekday = Esa fecha cae en otro día de la semana. ¿Cuál quieres?
doubt-clocks-change = Entonces cambia la hora, así que esa se salta o se repite. ¿Cuál quieres?
doubt-past = Esa hora ya pasó. ¿Cuándo quieres empezar?
refusal-long-tournament-name = El nombre de un torneo admite { $most } caracteres como máximo.
refusal-too-many-tournaments = Este servidor tiene { $most } torneos abiertos, que es el límite. Cancela uno primero.
refusal-no-tournament = No encuentro ningún torneo aquí. La moderación puede crear uno con `/mancala-admin tournament`.
refusal-tournament-over = Ese torneo ya terminó.
refusal-tournament-full = Ese torneo tiene { $most } participantes, que es el límite.
refusal-last-round = Ya empezó la última ronda, así que es tarde para unirse.
refusal-field-closed = Este formato no admite más participantes una vez empezado.
refusal-knocked-out = Quedaste fuera de este torneo.
refusal-rounds-are-fixed = `rounds` es para torneos suizos. En los demás formatos lo decide el número de participantes.
refusal-arena-options = Una arena necesita un `pace` rápido, como `blitz` o `10+5`, y no tiene `rounds`, `games` ni `pause`.
refusal-minutes-of-arena = Solo una arena tiene `minutes`.
refusal-cannot-mention = Tú no podrías mencionar ese rol, o es el de todo el mundo, así que no se publicó nada.
refusal-bot-cannot-mention = No podría avisar a ese rol, así que no se publicó nada. Deja que cualquiera lo mencione, o permíteme mencionar todos los roles aquí.
refusal-too-late-to-leave = Ya jugaste en esta partida, así que solo puedes rendirte. Podrás salir antes de tu primera jugada en la siguiente.
refusal-no-such-pace = No entiendo «{ $typed }» como reloj. Escribe `blitz`, `live`, `daily` o `relaxed`; minutos más segundos, de `1+0` a `180+180`; o días por jugada, de `1d` a `14d`.
refusal-which-pace = «{ $typed }» no dice si son minutos o días. Indica el reloj completo en `pace`: { $choices }.
refusal-not-entered = No participas en este torneo, así que no cambió nada.
refusal-too-few-to-start = Hacen falta dos participantes para empezar.
refusal-no-take-backs = En un torneo no se pueden deshacer jugadas.
refusal-not-beaten = Eso es para quien ya no puede remontar. Para rendirte, pulsa Más.
refusal-no-such-season = Esa temporada no existe en este servidor.

illegal-game-over = Jugada no válida: la partida ya terminó.
illegal-no-such-bowl = Jugada no válida: este tablero no tiene hoyo { $bowl }.
illegal-empty-bowl = Jugada no válida: el hoyo { $bowl } está vacío.
illegal-must-feed = Jugada no válida: la otra fila está vacía, así que hay que llegar hasta ella.
illegal-must-leave-seed = Jugada no válida: la otra fila está vacía, así que hay que dejar en ella alguna semilla.
illegal-no-reserve = Jugada no válida: solo el Azigo tiene una reserva de la que sembrar.
illegal-empty-reserve = Jugada no válida: la reserva está vacía.
illegal-reserve-holds = Jugada no válida: siembra al menos 1 semilla y no más de las que hay en la reserva ({ $seeds }).

rules-blank = Indica las reglas: { $choices }.
rules-unknown = No hay reglas llamadas «{ $typed }»; prueba con { $choices }.
rules-unknown-setting = { $game } no tiene el ajuste «{ $typed }»; prueba con { $choices }.
rules-no-value = «{ $typed }» debe ser un ajuste con su valor, como bowls=8.
rules-not-between = { $setting } admite un número de { $least } a { $most }, no «{ $typed }».
rules-not-even = { $setting } admite un número par de { $least } a { $most }, no «{ $typed }».
rules-not-among = { $setting } admite { $choices }, no «{ $typed }».
rules-twice = { $setting } aparece dos veces, con valores distintos.

## The commands' descriptions, and their options'. Each is at most 100 characters.

option-rules = Un juego, un nombre guardado aquí o reglas como: kalah seeds=6
option-bowls = Hoyos en cada fila
option-seeds = Semillas en cada hoyo al empezar
option-start = El tablero inicial: normal, aleatorio o igualado
option-handicap = Semillas para el otro lado; en negativo, para el tuyo
option-pace = El reloj, como blitz, 7+3 o 3d; si se omite, una semana por jugada
option-zone = Una ciudad, UTC+1 o la hora de tu reloj ahora; por defecto, la zona del servidor
option-whose = De quién; si se omite, de ti
choice-pace = { $name ->
    [blitz] blitz: { $pace }
    [live] en vivo: { $pace }
    [daily] diario: { $pace }
   *[relaxed] tranquilo: { $pace }
}
choice-first = { $first ->
    [me] yo
    [opponent] mi rival
   *[random] al azar
}

command-mancala = Juega al mancala
command-on-member = Retar al mancala
command-mancala-play = Empieza aquí: tus partidas, retos abiertos, jugar con alguien o con la máquina
command-mancala-find = Busca rival de tu nivel, de cualquier servidor
    .rules = Cualquier juego puntuable
    .pace = El reloj; si se omite, un día por jugada
command-mancala-challenge = Reta a alguien en concreto, o a cualquiera
    .start = { option-start }
    .handicap = { option-handicap }
    .opponent = Contra quién jugar; si se omite, cualquiera puede aceptar
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .rated = Si cuenta para la clasificación; si se omite, cuenta
    .first = Quién empieza; si eliges a alguien, la partida no puntúa
    .games = Juega un encuentro a este número de partidas, alternando los lados
command-mancala-computer = Juega contra la máquina, del nivel principiante al perfecto
    .start = { option-start }
    .handicap = { option-handicap }
    .level = Su nivel de juego; si se omite, fácil
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .first = Quién empieza; si se omite, tú
command-mancala-crowd = Todo el canal vota cada jugada
    .rules = { option-rules }
    .level = Su nivel de juego; si se omite, fácil
    .teams = Dos equipos se enfrentan, sin el ordenador
    .vote = Cuánto dura cada votación, de 15s a 1d; dos minutos si se omite
command-mancala-board = Trae tu partida al final de este canal
command-mancala-puzzle = Encuentra la jugada ganadora: una posición nueva cada día
    .rules = Mancala, Azigo, Awalé o Togyzkumalak; si se omite, el juego del servidor
command-mancala-train = Vuelve a intentarlo donde fallaste en tus partidas
    .rules = { option-rules }
command-mancala-tournament = Mira tu próxima partida de torneo y la tabla
command-mancala-leaderboard = Muestra las puntuaciones de este servidor
command-mancala-profile = Muestra una puntuación, su gráfico y los resultados
    .player = { option-whose }
command-mancala-history = Abre partidas terminadas para verlas de nuevo y analizarlas
    .player = { option-whose }
command-mancala-study = Recorre una partida o una posición y mira cuánto vale cada jugada
    .rules = { option-rules }
    .position = Dónde empezar, por ejemplo: 4,4,4,4,4,4/4,4,0,5,5,5 0/1 south
    .moves = Jugadas en cualquier notación, por ejemplo: C F A, o FfBe, o 1. 87 87
    .file = Un registro que abrir: .ogn de awalé, o Togyzkumalak como en PlayOK
command-mancala-rules = Lee las reglas de cualquier juego
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-learn = Aprende a jugar en dos minutos
    .rules = { option-rules }
command-mancala-house-rules = Inventa reglas y guárdalas para este servidor
    .rules = { option-rules }
command-mancala-settings = Tu idioma, los recordatorios, el tablero de texto y tus datos
command-mancala-help = Mira lo que puede hacer el bot

command-mancala-admin = Modera el mancala en este servidor
command-mancala-admin-tournament = Organiza un torneo en este canal
    .minutes = Cuánto dura una arena; 45 si se omite
    .start = { option-start }
    .name = Cómo se llamará
    .rules = { option-rules }
    .pace = El reloj, como 7+3 o 3d; si se omite, blitz
    .starts = Ej.: en 2 horas, 20:00, viernes 20h; si se omite, en 15 minutos, o en un día si el ritmo es lento
    .rounds = Cuántas rondas en un suizo; si se omite, las necesarias según el número de participantes
    .games = Partidas por emparejamiento; si se omite, 2, con cambio de lado
    .weekly = Si se repite cada semana
    .zone = { option-zone }
    .format = Si se omite, suizo
    .pause = Una pausa entre rondas; si se omite, ninguna
    .role = Un rol que mencionar al anunciarlo
command-mancala-admin-leaderboard = Publica en este canal una clasificación que se actualiza sola
command-mancala-admin-puzzle = Publica el problema en este canal cada día, o deja de hacerlo
    .hour = La hora del día; si se omite, las 9
    .zone = { option-zone }
command-mancala-admin-abort = Detén una partida, sin resultado
    .player = Mostrar solo las partidas de esta persona
command-mancala-admin-void = Anula un resultado, o todos los de una persona, y corrige las puntuaciones
    .player = Mostrar solo los resultados de esta persona
command-mancala-admin-unrank = Quita a alguien de la clasificación y conserva sus resultados
    .player = A quién; si se omite, eliges entre los primeros puestos
command-mancala-admin-season = Inicia una nueva temporada
command-mancala-admin-rules = Consulta o fija las reglas predeterminadas de los retos
    .start = { option-start }
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-admin-language = Elige el idioma de los tableros, las tablas y los avisos de este servidor
command-mancala-admin-erase = Borra todo lo guardado de este servidor

## Bao and Ô ăn quan

game-bao = Bao
    .blurb = el juego suajili de cuatro filas
game-kujifunza = Bao la Kujifunza
    .blurb = Bao para aprender, con todas las semillas en el tablero (no puntuable)
game-o-an-quan = Ô ăn quan
    .blurb = el juego vietnamita: siembra en cualquier sentido y captura mandarines
setting-young =
    .meaning = { $value ->
        [taken] un mandarín se puede capturar con cualquier número de semillas
       *[spared] un mandarín con menos de cinco semillas se salva
    }
rules-no-settings = { $game } no tiene ajustes que cambiar.
# On a button, after the bowl's name and an arrow. Keep them short.
way = { $way ->
    [left] izquierda
    [right] derecha
    [left-end] extremo izq.
   *[right-end] extremo der.
}
way-stop = parar en casa
way-safari = seguir sembrando
way-menu = Elige un hoyo y un sentido
# $steps is a chain of bowls, such as "A7 → B5 → a4 (−3)".
way-route = Tramo a tramo: { $steps }.
bao-task = { $task ->
    [add-capture] Añade una semilla de la reserva y captura.
    [add-choose] Añade una semilla de la reserva y captura. Elige desde qué extremo sembrar las capturadas.
    [add] No hay captura posible: añade una semilla de la reserva y siembra ese hoyo.
    [capture] Hay una captura posible, así que es obligatoria.
   *[sow] No hay captura posible: siembra un hoyo en cualquier sentido.
}
house-lost = { $name } se queda sin casa.
came-home = La jugada se detuvo en la casa.
blocked = El hoyo { $bowl } queda bloqueado durante una jugada.
mandarin-taken = Eso incluye un mandarín, que vale 10.
mandarin-young = El mandarín tiene menos de cinco semillas, así que se salva.
refilled = { $name } paga 5 para rellenar su fila vacía.
finish-empty-front = { $name } no tiene semillas en la fila delantera.
finish-no-move = { $name } no tiene ninguna jugada.
finish-empty-ends = Los dos extremos están vacíos.
finish-cannot-refill = La fila de { $name } está vacía, y los graneros no tienen semillas suficientes para rellenarla.
description-houses = Casas: { $bowls }.
description-ends = Extremo izquierdo { $left }, extremo derecho { $right }. M es un mandarín.
illegal-needs-way = Jugada no válida: en este juego hay que indicar el sentido, como `C>` o `A7<`.
illegal-no-way = Jugada no válida: en este juego no existe ese sentido.
illegal-must-capture = Jugada no válida: hay una captura posible, así que hay que capturar.
illegal-not-allowed = Jugada no válida: no está entre las permitidas.
record-which-way = Ese hoyo se puede jugar en ambos sentidos, así que añade `<` o `>`.
position-bao-shape = Una posición de Bao indica cuatro filas de ocho, las reservas, las casas, el hoyo bloqueado y el turno. Termina como `22/22 H/H - south`.
position-other-board = Esa posición es del tablero de otro juego. Indica de cuál con `rules`.
position-unreachable = Ninguna partida con estas reglas llega a esas reservas, casas, hoyo bloqueado y semillas.
refusal-no-handicap = Este juego no se gana por semillas, así que no tiene `handicap`.
start-bao = Cada lado tiene una fila delantera (A) y otra trasera (B) de ocho hoyos, numerados desde su izquierda. Los hoyos delanteros 5, 6 y 7 empiezan con 6, 2 y 2 semillas, y cada reserva, con 22.
start-kujifunza = Cada lado tiene una fila delantera (A) y otra trasera (B) de ocho hoyos, numerados desde su izquierda. Cada hoyo empieza con dos semillas.
start-o-an-quan = Dos filas de cinco hoyos, con cinco semillas por hoyo, forman un anillo con dos extremos. Cada extremo empieza con un mandarín, que vale diez semillas y nunca se siembra.
print-start-ways = Pon en cada hoyo tantas semillas como indica el número de dentro.
print-start-ring = M es un mandarín: usa una piedra grande. Guarda a tu lado lo que captures.
# Each of these is a step of the lesson. Its rule is also on the rules page.
ways-sow = Sembrar
    .rule = Vacía un hoyo de dos o más y siembra alrededor de tus dos filas, en cualquier sentido, una semilla por hoyo.
    .task = Tienes las dos filas de abajo. **Siembra doblando la esquina, hasta la fila trasera.**
ways-relay = Seguir sembrando
    .rule = Si la última semilla cae entre otras, tómalas todas y sigue sembrando, hasta que la última quede sola.
    .task = **Encuentra la jugada que sigue sembrando.**
ways-capture = Capturar
    .rule = Si empiezas sembrando 15 o menos y la última cae en un hoyo delantero ocupado con semillas enfrente, captúralas. Es obligatorio, y los tramos siguientes también pueden capturar. Cualquier otra jugada es una **takasa**: nunca captura y, si puede, empieza en la fila delantera.
    .task = **Captura las cinco semillas.**
ways-kimbi = Los extremos
    .rule = Siembra las capturadas por tu fila delantera desde un extremo: el izquierdo si capturas en el hoyo 1 o 2, el derecho en el 7 u 8 y, en los demás, el que mantiene tu sentido.
    .task = **Captura de modo que las semillas entren por el extremo derecho.**
ways-win = Ganar
    .rule = Pierdes si tu fila delantera queda vacía o no tienes jugada. Si el único hoyo delantero ocupado es el de un extremo, se siembra hacia dentro.
    .task = **Vacía la fila delantera rival en una jugada.**
ways-namua = La reserva
    .rule = En el juego completo, mientras dure tu reserva, empieza cada jugada añadiendo una de sus semillas a un hoyo delantero ocupado. Si puedes, elige uno con semillas enfrente y captúralas; en los hoyos 3 a 6, elige también el extremo.
    .task = **Captura y siembra desde el extremo derecho.**
ways-takasa = Sin captura
    .rule = Si ninguno tiene semillas enfrente, añade la semilla y siembra ese hoyo. Sin casa, elige un hoyo de dos o más si puedes.
    .task = **Siembra hacia la derecha.**
ways-house = La casa
    .rule = El hoyo cuadrado es tu **casa** hasta que se vacía, o hasta una captura con las reservas ya agotadas. Hasta entonces, con seis o más, detiene una takasa, y una jugada de captura puede parar ahí o seguir. Solo inicia una takasa si está sola, y entonces siembra solo dos.
    .task = **Captura y conserva tu casa.**
ways-takasia = Bloquear un hoyo
    .rule = Sin reserva, una takasa que amenaza un solo hoyo y no permite capturar lo **bloquea** durante una jugada: no se puede vaciar, y el tramo que acaba ahí se detiene. No se bloquea una casa, ni el único hoyo delantero con semillas, o con dos o más.
    .task = **Bloquea a4.**
ways-ring = Sembrar
    .rule = Siembra uno de tus hoyos alrededor del anillo, en cualquier sentido. Si el lugar siguiente es un hoyo con semillas, sigue sembrando con ellas. Si es un extremo que no está vacío, para.
    .task = Tienes la fila de abajo. **Encuentra la jugada que sigue sembrando.**
ways-beyond = Capturar
    .rule = Si el lugar siguiente está vacío, captura lo que haya justo después. Repite mientras sigan un lugar vacío y uno lleno.
    .task = **Captura cuatro semillas.**
ways-mandarin = Los mandarines
    .rule = Un extremo se captura con su mandarín, que vale diez.
    .task = **Captura un mandarín.**
ways-ends = El final
    .rule = Si tu fila está vacía, paga cinco para poner una semilla en cada hoyo, a crédito si hace falta. La partida termina cuando los dos extremos están vacíos, o cuando los dos graneros juntos no pueden pagar. Cada lado recoge entonces su fila, y gana el granero más lleno.
    .task = **Termina la partida y gana.**
bao-notation = `A7<*` es el hoyo delantero 7, hacia la izquierda de quien juega, como takasa. Los análisis cuentan la ventaja en semillas de cada lado, y una partida ganada como 64.
origin-bao = El Bao viene de la costa suajili y de Zanzíbar. Nos apartamos de la tradición en dos cosas: una jugada de más de 500 tramos no es válida, y una posición repetida es empate. Sus jugadores llaman **namua** a la fase con reserva, **mtaji** a la siguiente, **kichwa** a cada extremo y **safari** (+) a seguir desde la casa.
origin-kujifunza = Así se aprende el Bao. El límite de 500 tramos y el empate por repetición son nuestros. Quien empieza puede forzar la victoria, así que no es puntuable.
origin-o-an-quan = El Ô ăn quan es vietnamita. Jugamos una sola ronda, sin vender campos, y paramos si una posición se repite. En `C>`, la flecha apunta hacia E.
