### Brazilian Portuguese. Model-made, and unchecked by native speakers.
###
### bowl = cova (the pages below also have casa and buraco)
### large bowl, store = depósito
### reserve = reserva (own choice)
### row = fileira
### seed = semente
### sow, sowing = semear, semeadura
### capture = capturar
### feed = dar de comer
### sweep = recolher (own choice in this sense)
### relay, lap = semeadura contínua, etapa (own choices)
### move, turn = jogada, vez or turno
### tuzdik, atsyrau = unchanged (own choice)
### Swiss, round, bye = suíço, rodada, bye; Buchholz is unchanged (own choice)
### the pool = a praça; arena = arena (own choices)
### rated, unrated, puzzle = ranqueada, amistosa, problema (own choices)
###
### Sources, for words only. The web pages were read in excerpt:
### https://super.abril.com.br/comportamento/jogo-mancala
### https://jogadamestra.com.br/curiosidades-sobre-o-classico-mancala-que-aposto-que-voce-nao-sabia-2
### https://museuartesacra.org.br/mas-em-casa-mancala/
### https://trabalhosfeitos.com/ensaios/Jogo-Mancala/72410683.html
### github.com/lichess-org/lila, translation/dest/swiss/pt-BR.xml
### "Cova" was seen only in excerpts of public mancala programs whose repositories were not identified.

## The language

language-name = Português (Brasil)
decimal-mark = ,
language-menu = Idioma
language-automatic = Como no Discord
language-caveat = As traduções foram feitas por IA, e nenhum falante nativo as revisou.
language-server = O que todos veem aqui fica em **{ $language }**. As respostas privadas seguem o idioma de cada pessoa.
language-hint = O que todos veem neste servidor está em inglês. Você pode escolher o idioma dele com `/mancala-admin language`.

## Names and lists

former-player = Ex-participante
namesake = { $name } ({ $username })
unnamed-player = Participante
computer = Computador ({ $level })
computer-strongest = Computador (nível máximo)
computer-short = Computador
level = { $level ->
    [beginner] iniciante
    [easy] fácil
    [medium] médio
    [hard] difícil
   *[perfect] perfeito
}
list-and = { $items } e { $last }
list-or = { $items } ou { $last }
moves = { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
more-players = mais { $players }
date = { $day }/{ $month }/{ $year }
cancel = Cancelar
go-back = Voltar
pick-a-game = Escolha uma partida

## The terms of a game

rated = Ranqueada
deal = { $deal ->
    [random] Início aleatório
    [level] Início equilibrado: empate provado com jogo perfeito
   *[standard] Início padrão
}
deal-not-level = Início aleatório, pois com vantagem não há início equilibrado
deal-levelled = Para equilibrar, { $name } começa com { $seeds }
handicap = Vantagem para { $name }: { $seeds }
handicap-none = Sem vantagem
handicap-offer = **{ $name }** venceu três seguidas. Equilibrar a revanche?
handicap-yes = Sim, equilibrar
whoever-accepts = quem aceitar
pace-live = 2 minutos por jogada
pace-whole = { $seconds ->
    [0] { $minutes } min para cada
   *[other] { $minutes } min para cada, mais { $seconds } s por jogada
}
pace-days = { $days ->
    [1] um dia por jogada
    [7] uma semana por jogada
   *[other] { $days } dias por jogada
}
unrated = { $reason ->
    [asked] Amistosa, por escolha
    [no-server] Amistosa: só há rating em servidores que adicionaram o bot
    [house-rules] Amistosa: regras da casa
    [lopsided] Amistosa: um dos lados começa com muita vantagem
    [first-named] Amistosa: foi escolhido quem começa
    [played-enough] Amistosa: só contam as cinco primeiras ranqueadas do dia entre as mesmas pessoas
    [too-short] Amistosa: na praça, a partida só conta depois de duas jogadas de cada lado
    [handicap] Amistosa: um lado tem vantagem
    [crowd] Amistosa
   *[set-up] Amistosa: a partir de um tabuleiro de estudo
}

## The lobby

lobby-title = Jogue mancala
lobby-games = É sua vez em **{ $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}**.
lobby-challenges = Você pode aceitar **{ $challenges ->
    [one] { $challenges } desafio
   *[other] { $challenges } desafios
}**.
lobby-tournament = Há um torneio aberto: **{ $name }**.
lobby-newcomer = Primeira vez? **Como jogar** leva dois minutos.
lobby-choices = Uma nova partida será de **{ $game }**, com { $pace }.
lobby-remembers = Eu guardo suas escolhas.
lobby-terms = Jogo e ritmo
lobby-done = Pronto
lobby-offers = Uma proposta espera sua resposta.
lobby-ended = Enquanto você estava fora: { $result }
lobby-waiting = À sua espera
lobby-puzzle = Problema do dia
lobby-friend = Desafiar alguém
watch = Assistir
watch-title = Partidas em andamento: { $games }
watch-moves = jogadas feitas: { $moves }
watch-latest = Estas são as jogadas mais recentemente.
watch-none = `/mancala crowd` começa uma em que todos podem jogar.
lobby-joined = A partida entre **{ $south }** e **{ $north }** começou.
open-challenge = Enfrentar { $name }: { $game }
not-rated = Amistosa
play-computer = Contra o computador
bring-here = Trazer para cá

## Finding an opponent in any server

pool = A praça
pool-find = Buscar adversário
pool-question =
    ### Jogar com alguém de qualquer servidor?
    Eu encontro uma pessoa de nível parecido com o seu e mando um tabuleiro por DM para cada um. Não há chat.
pool-shows-name = Ela vê seu nome exibido no Discord, **{ $name }**, ou um inventado, se você preferir. Os outros na praça também, no ranking de lá.
pool-shows-alias = Você não tem nome exibido no Discord, então ela e os outros na praça veem um nome inventado, nunca o seu nome de usuário.
pool-shows-only-aliases = Na praça todos usam um nome inventado, e você também vai usar.
pool-hides = Ninguém vê seus servidores, seus apelidos nem um link para você.
pool-yes = Sim
pool-yes-anonymously = Sim, com nome inventado
pool-hello = Seus tabuleiros de `/mancala find` chegarão aqui.
pool-searching = Buscando adversário para **{ $game }**, com { $pace }. Ainda não achei ninguém; mando uma DM quando achar.
pool-lapses = Quanto mais você espera, mais amplio a busca. Ela termina { $when }
pool-delayed = Você deixou várias partidas inacabadas, então esta busca começa { $when }.
pool-asking = Achei alguém e estou conferindo se vocês dois ainda estão aí.
pool-seen-as = Os outros veem você como **{ $name }**.
pool-you = **{ $name }** (você)
pool-others = Outros esperam para jogar
pool-waiting = Esperando: { $people }
pool-stop = Parar de buscar
pool-stopped = Você não está buscando adversário agora. As partidas já começadas continuam.
pool-use-alias = Usar nome inventado
pool-use-name = Usar meu nome exibido
pool-unmask-question = Mostrar seu nome exibido, **{ $name }**? Todos que você já enfrentou na praça vão vê-lo, inclusive nas partidas passadas.
pool-offer-lapsed = A proposta da outra pessoa já tinha expirado.
pool-found = Você joga contra **{ $opponent }**. Seu tabuleiro chega por DM.
game-begun = Sua partida contra **{ $opponent }** começou.
pool-are-you-there = Achei um adversário para **{ $game }**. Você ainda está aí? O prazo para responder termina { $when }.
i-am-here = Estou aqui
pool-lapsed = Ninguém apareceu para jogar **{ $game }**, então parei de buscar.
pool-missed = Você não respondeu, então parei de buscar uma partida de **{ $game }**.
pool-busy = Você começou outra partida rápida, então parei de buscar uma partida de **{ $game }**.
pool-again = Buscar de novo
pool-table = Ranking da praça
pool-profile = Meu perfil na praça
pool-avoid = Nunca mais nos parear
pool-avoid-question = Nunca mais parear você com **{ $opponent }**? A pessoa não será avisada. Uma partida já começada continua.
pool-avoid-yes = Sim, nunca mais
pool-avoided = Nunca mais vou parear vocês dois.
pool-report = Denunciar
pool-reported = Nunca mais vou parear vocês dois, e ocultei de você o nome dessa pessoa. Ela não é avisada.
pool-report-how = Para denunciar **{ $opponent }**, informe esta referência: `{ $reference }`
pool-rematch-offered = Propus uma revanche. Se for aceita, seu tabuleiro chega por DM.
pool-rematch-offer = **{ $opponent }** propõe uma revanche. A proposta expira { $when }.
contact = Para falar com quem mantém este bot: { $contact }
contact-none = Quem mantém este bot não informou um contato. Denuncie a mensagem ao Discord pelo menu dela.

## Challenges

challenge-named = { $opponent }, **{ $name }** desafia você para uma partida de **{ $game }**.
challenge-open = **{ $name }** quer jogar **{ $game }**. Qualquer pessoa pode aceitar.
first-move = { $first ->
    [me] **{ $name }** começa
   *[opponent] **{ $name }** joga depois
}
challenge-lapses = Expira { $when }
challenge-rating = Rating { $rating }
challenge-equal = **{ $name }** tem um desafio aberto nas mesmas condições.
challenge-anyway = Postar o meu mesmo assim

## Matches

match-of = Confronto de { $games } partidas
match-rated = { $games ->
    [0] Se for todo jogado hoje, nenhuma das partidas será ranqueada
    [one] Se for todo jogado hoje, só { $games } das partidas será ranqueada
   *[other] Se for todo jogado hoje, só { $games } das partidas serão ranqueadas
}
match-game = Partida { $game } de { $games }
match-score = Placar: { $south } { $ours }–{ $theirs } { $north }
match-won = **{ $name }** vence o confronto.
match-drawn = O confronto terminou empatado.
match-stopped = O confronto termina aqui.
match-next = Próxima partida
match-leave = Sair do confronto
match-leave-question = Sair do confronto? Esta partida fica sem resultado, e não haverá outras.
match-leave-yes = Sim, sair
match-left = Você saiu do confronto.
result-left = Alguém saiu do confronto antes desta partida, então ela não tem resultado.
result-left-by = { $name } saiu do confronto antes desta partida, então ela não tem resultado.
challenge-declined = **{ $opponent }** recusou o desafio de **{ $name }**.
challenge-lapsed = O desafio de **{ $name }** expirou sem resposta. `/mancala challenge` cria outro.
challenge-withdrawn = **{ $name }** retirou o desafio.
challenge-gone = Este desafio está encerrado. `/mancala challenge` cria outro.
challenge-taken = Este desafio já tinha sido aceito, então seu toque não mudou nada. A partida é entre **{ $south }** e **{ $north }**.
terms-changed = As condições mudaram desde que você as viu, então a partida não começou. Confira as novas e, se gostar, aceite de novo.
change-game = Mudar o jogo
change-pace = Mudar o ritmo
change-deal = Mudar o início
challenge-terms = Seu desafio é de **{ $game }**, com { $pace }.
accept = Aceitar
decline = Recusar
withdraw = Retirar
edit = Editar
how-to-play = Como jogar

## A turn. $last, $first and $second are each one of the three kinds of sowing below, and $moves is
## a list of letters. "earned" is for a game that stopped in the middle of a turn.

sowing-bowl = { $bowl }
sowing-reserve = { $seeds } da reserva
sowing-relay = { $bowl } em { $laps } etapas contínuas
turn-of-one = { $outcome ->
    [again] { $name } semeou { $last } e joga de novo.
    [earned] { $name } semeou { $last } e ganhou outra jogada.
    [captured] { $name } semeou { $last } e capturou { $seeds }.
   *[plain] { $name } semeou { $last }.
}
turn-of-two = { $outcome ->
    [again] { $name } semeou { $first }, jogou de novo, semeou { $last } e joga mais uma vez.
    [earned] { $name } semeou { $first }, jogou de novo, semeou { $last } e ganhou outra jogada.
    [captured] { $name } semeou { $first }, jogou de novo, semeou { $last } e capturou { $seeds }.
   *[plain] { $name } semeou { $first }, jogou de novo e semeou { $last }.
}
turn-of-three = { $outcome ->
    [again] { $name } semeou { $first }, jogou de novo, semeou { $second }, jogou de novo, semeou { $last } e joga mais uma vez.
    [earned] { $name } semeou { $first }, jogou de novo, semeou { $second }, jogou de novo, semeou { $last } e ganhou outra jogada.
    [captured] { $name } semeou { $first }, jogou de novo, semeou { $second }, jogou de novo, semeou { $last } e capturou { $seeds }.
   *[plain] { $name } semeou { $first }, jogou de novo, semeou { $second }, jogou de novo e semeou { $last }.
}
turn-of-many = { $outcome ->
    [again] { $name } semeou { $moves }, sempre jogando de novo, semeou { $last } e joga mais uma vez.
    [earned] { $name } semeou { $moves }, sempre jogando de novo, semeou { $last } e ganhou outra jogada.
    [captured] { $name } semeou { $moves }, sempre jogando de novo, semeou { $last } e capturou { $seeds }.
   *[plain] { $name } semeou { $moves }, sempre jogando de novo, e semeou { $last }.
}
turn-before-pass =
    { $seeds ->
     [0] { $name } semeou { $moves }, e { $other } teve de passar a vez.
    *[other] { $name } semeou { $moves } e capturou { $seeds }, e { $other } teve de passar a vez.
    }
more-moves = mais { $moves }
captured-alone = A cova oposta estava vazia, então foi só a última semente.
last-seed-stays = A cova oposta estava vazia, então a última semente fica.
spared = Capturar essas { $seeds } esvaziaria a fileira, então nada é capturado.
passes = { $name } não tem o que semear e passa a vez.
cut-short = A semeadura contínua é interrompida após 500 etapas; as sementes ficam onde caíram.
fours-taken = A semeadura formou grupos de quatro, que deram { $seeds } sementes a { $name }.
tuzdik-made = { $name } fez um tuzdik na cova { $bowl } do outro lado.
tuzdik-refused = { $why ->
    [has-one] As três ficam: cada lado só pode ter um tuzdik.
    [last-bowl] As três ficam: a última cova da fileira não pode ser tuzdik.
   *[same-number] As três ficam: os dois tuzdiks não podem ter o mesmo número.
}
tolled = { $name } ganhou { $seeds ->
    [one] { $seeds } semente
   *[other] { $seeds } sementes
} com o tuzdik.
must-leave-seed = { $name } está com a fileira vazia, então esta jogada precisa deixar uma semente nela.
must-feed = { $name } está com a fileira vazia, então a jogada precisa chegar lá.

## The end of a game

finish-empty-row = { $name } está com a fileira vazia.
finish-majority = { $name } tem mais da metade das sementes.
finish-cannot-feed = { $name } não tem jogada que deixe uma semente na fileira vazia.
finish-repetition = A mesma posição apareceu de novo, o que encerra a partida.
finish-no-seeds = { $name } ficou sem sementes.
finish-atsyrau = { $name } não tem o que semear: é atsyrau, e a partida termina.
finish-empty-board = As duas fileiras estão vazias.
finish-last-four = Restavam quatro sementes ou menos, o que encerra a partida.
finish-move-limit = O limite de jogadas foi atingido, então as sementes são contadas.
one-sweeps = { $name } recolhe { $seeds ->
    [one] { $seeds } semente
   *[other] { $seeds } sementes
}.
both-sweep = { $name } recolhe { $seeds ->
    [one] { $seeds } semente
   *[other] { $seeds } sementes
} e { $other } recolhe { $others ->
    [one] { $others } semente
   *[other] { $others } sementes
}.
result-won = { $winner } vence por { $most }–{ $fewest }.
result-drawn = Empate em { $seeds }–{ $seeds }.
result-resigned = { $loser } desistiu, então { $winner } vence.
result-timed-out = { $loser } ficou sem tempo, então { $winner } vence.
result-no-show = { $name } ficou sem tempo antes de fazer uma jogada, então não há resultado.
result-forfeit = { $name } não fez nenhuma jogada e perde esta partida do torneio por W.O. Os ratings não mudam.
result-both-forfeit = Ninguém apareceu, então é W.O. duplo. Os ratings não mudam.
called = { $name } perde esta partida por W.O.
attend = { $name }, toque em **Estou aqui** para confirmar sua presença.
result-agreed = Empate de comum acordo.
result-aborted = A moderação interrompeu esta partida, sem resultado.
result-unshown = Não consegui mostrar este turno a quem devia jogar, então a partida termina sem resultado.
result-voided = A moderação anulou este resultado, então a partida não conta para ninguém.

## The board

to-move = { $row ->
    [known] **{ $name } joga**.
    [top] **{ $name } joga**: fileira de cima, semeando para a esquerda.
    [top-clockwise] **{ $name } joga**: fileira de cima, semeando para a direita.
    [bottom-clockwise] **{ $name } joga**: fileira de baixo, semeando para a esquerda.
   *[bottom] **{ $name } joga**: fileira de baixo, semeando para a direita.
}
moves-left = { $moves ->
    [one] Resta { moves }.
   *[other] Restam { moves }.
}
thinking = O computador está pensando…
out-of-reach = { $name } tem mais da metade das sementes, e não há mais como alcançar.
time-runs-out = O tempo acaba { $when }
no-reminders = Sem lembretes, pois não posso postar aqui
news-offered = { $proposal ->
    [draw] 🤝 { $name } propõe empate.
   *[take-back] ↩️ { $name } pede para voltar a última jogada.
}
news-declined = { $proposal ->
    [draw] { $name } recusou o empate.
   *[take-back] { $name } não deixou voltar a jogada.
}
news-turned-unrated = ⚠️ Esta partida é **amistosa**, embora o desafio dissesse ranqueada: vocês já começaram cinco ranqueadas hoje.
news-took-back = ↩️ { $name } voltou uma jogada.
news-asks-to-undo = ↩️ { $name } pede para voltar sua última jogada e todas as seguintes: { moves }.
news-undid = ↩️ { $name } voltou sua última jogada e todas as seguintes: { moves }.
description = Em cima, { $top_name }: { $top }. Embaixo, { $bottom_name }: { $bottom }.
description-with-store = { $row }, depósito { $seeds }
description-tuzdik = { $bowl } 0 (tuzdik)
description-reserves = Os depósitos são as reservas.
accept-offer = { $proposal ->
    [draw] Aceitar empate
   *[take-back] Deixar voltar
}
hint = Dica
sign-goes-again = joga de novo
sign-captures = captura
more = Mais
rules = Regras
rematch = Revanche
replay = Replay
review = Análise
reserve = Reserva
reserve-form = Semear da reserva
reserve-form-field = Quantas sementes? A reserva tem { $seeds }
old-board = Esse botão era de um tabuleiro anterior, então nada mudou. Agora a mensagem está atualizada.
offer-gone = Essa proposta não está mais de pé, então nada mudou. O tabuleiro mostra como está a partida.
go-to-board = Ir ao tabuleiro

## Words in a picture, where there is little room. The first four follow a player's name.

label-to-move = joga
label-won = venceu
label-drew = empatou
label-folded = duas fileiras, cortadas
label-on-to = segue para { $bowl }
label-moves-left = { $moves ->
    [1] última jogada
   *[other] restam { $moves } jogadas
}
label-move = Jogada { $number } de { $moves }: { $played }
label-captures-nothing = sem captura
label-ending = { $reason ->
    [resigned] por desistência
    [timed-out] por tempo
    [agreed] por acordo
    [no-show] não jogada
   *[aborted] interrompida
}
label-voided = anulada
label-arrows = As setas mostram o sentido da semeadura
label-store = depósito
label-reserve = reserva
bottom-player = Lado de baixo
togyz-names = Quem o joga numera suas covas a partir da própria esquerda e chama o depósito de **kazan**.
label-kazan = kazan
label-wins = { $name } vence
label-draw = Empate
label-tally = placar geral
label-seeds-left = { $seeds ->
    [one] { $seeds } semente ficou no tabuleiro
   *[other] { $seeds } sementes ficaram no tabuleiro
}
top-player = Lado de cima

## Behind More

more-menu = O que você quer fazer?
offer-draw = Propor empate
take-back = Voltar jogada
resign = Desistir
concede = Conceder
resign-question = Desistir desta partida?
resign-question-rated = Desistir desta partida? Conta como derrota no rating.
resign-yes = Sim, desistir

play-on = A partida continua.
resigned = Você desistiu.
taken-back = Sua jogada foi desfeita.
offered = Sua proposta está no tabuleiro.

## Finding a board

which-game = Qual partida eu trago para cá?
latest-game = Sua última partida terminou:
other-games = Você também tem partidas em outros canais. Escolha uma para trazer para cá.
more-games = Mais partidas
more-presets = Mais jogos
open-game-yours = Sua vez: { $opponent }
open-game-theirs = Aguardando: { $opponent }
open-game-offer = Proposta pendente: { $opponent }
open-game-score = { $own }–{ $other } após { moves }
open-game-elsewhere = de outro canal

## Notices

accepted = { $you }, **{ $opponent }** aceitou seu desafio.
accepted-your-move = { $you }, **{ $opponent }** aceitou seu desafio, e é sua vez.
reminder = { $you }, é sua vez contra **{ $opponent }**. O tempo acaba { $when }.
your-turn = { $you }, sua vez contra **{ $opponent }**.
reminder-list = { $you }, é sua vez em { $games } partidas:
reminder-line = contra **{ $opponent }**. O tempo acaba { $when }.
reminder-rest = `/mancala board` traz qualquer uma para cá.
game-over = { $you }, sua partida terminou.
thread-news = Há novidades na partida entre **{ $south }** e **{ $north }**.

## Hints, reviews and replays

hint-bowl = Tente **{ $bowl }**.
hint-reserve = Tente **{ $seeds } da reserva**.
hint-only-move = É sua única jogada.
hint-wins = Essa jogada vence a partida.
hint-captures = Essa jogada captura { $seeds ->
    [one] { $seeds } semente
   *[other] { $seeds } sementes
}.
hint-tuzdik = Essa jogada faz um tuzdik.
hint-goes-again = A última semente cai no seu depósito, então você joga de novo.
hint-guards = Outra jogada deixaria o outro lado capturar { $seeds } sementes; esta é mais segura.
hint-quiet = Não captura nada agora.
hint-sure-win = Com jogo perfeito, vence por { $seeds } (provado).
hint-sure-draw = Com jogo perfeito, empata, e não há jogada melhor (provado).
hint-sure-loss = Com jogo perfeito, perde por { $seeds }, e não há jogada melhor (provado).
hint-level = Não captura nada agora, mas, daqui a { moves }, o jogo fica mais ou menos igual.
hint-ahead = Não captura nada agora, mas, daqui a { moves }, você fica com cerca de { $seeds } de vantagem.
hint-behind = Não captura nada agora e, daqui a { moves }, você fica com cerca de { $seeds } de desvantagem, mas não há jogada melhor.
turning-point = { $basis ->
    [proven] A partida foi perdida na jogada { $number }, quando { $name } jogou { $played }.
   *[estimate] A partida provavelmente foi perdida na jogada { $number }, quando { $name } jogou { $played }.
}
review-better = **{ $better }** era melhor.
no-turning-point = { $basis ->
    [proven] Nenhuma jogada perdeu a partida sozinha.
   *[estimate] Provavelmente nenhuma jogada perdeu a partida sozinha.
}
mistake-proven = Jogada { $number }: **{ $played }** custou { $seeds ->
    [one] { $seeds } semente
   *[other] { $seeds } sementes
}; **{ $better }** era melhor (provado).
mistake-estimated = Jogada { $number }: **{ $played }** custou cerca de { $seeds ->
    [one] { $seeds } semente
   *[other] { $seeds } sementes
}; **{ $better }** era melhor (estimativa).
mistake-swing =
    { $basis ->
     [proven] Jogada { $number }: **{ $played }** levou o saldo final de +{ $ahead } para −{ $behind }; **{ $better }** era melhor (provado).
    *[estimate] Jogada { $number }: **{ $played }** levou o saldo final de cerca de +{ $ahead } para −{ $behind }; **{ $better }** era melhor (estimativa).
    }
lost-a-win = { $basis ->
    [proven] Isso transformou uma vitória em derrota.
   *[estimate] Isso provavelmente transformou uma vitória em derrota.
}
drew-a-win = { $basis ->
    [proven] Isso transformou uma vitória em empate.
   *[estimate] Isso provavelmente custou a vantagem.
}
lost-a-draw = { $basis ->
    [proven] Isso transformou um empate em derrota.
   *[estimate] Isso provavelmente custou uma partida equilibrada.
}
review-key = Posições provadas: { $proven } de { $positions }.
chart-ahead = Na frente: { $name }
chart-all-proven = tudo provado
chart-estimates = estimativas
chart-dashed = tracejado: estimativa
chart-description = Gráfico do saldo de { $name } com jogo perfeito, ao longo da partida: { $margins }
last-turn = Último turno
move-every-board = Animar todos os tabuleiros
last-turn-description = Animação do último turno. { $turn } O tabuleiro fica assim. { $board }
share = Compartilhar no canal
replay-length = { moves }.
replay-description = Animação da partida. { $result } As jogadas: { $played }

## The study board

study = Estudo
study-in-game = Jogada { $number } de { $total }
study-in-trial = Jogada { $number }, em uma variante que sai da partida na jogada { $fork }
study-lost-here = { $basis ->
    [proven] 🚩 Foi esta jogada que perdeu a partida.
   *[estimate] 🚩 Provavelmente foi esta jogada que perdeu a partida.
}
cause-misses-long-turn = **{ $better }** inicia um turno de { moves }, que rende { $seeds ->
    [one] { $seeds } semente
   *[other] { $seeds } sementes
}.
study-next = A seguir: { $played }
study-values = Saldo final para { $name } após cada jogada, em sementes:
study-proven = Provado: { $values }
study-estimated = Estimado: { $values }
study-no-mistake = Não encontrei erros nesta partida.
cause-ends = **{ $played }** encerra a partida, e as sementes são recolhidas.
cause-allows-tuzdik = **{ $played }** deixa { $opponent } fazer um tuzdik com **{ $reply }**.
cause-misses-tuzdik = **{ $better }** faz um tuzdik.
cause-allows-capture = **{ $played }** deixa { $opponent } capturar { $seeds } sementes, começando por **{ $reply }**.
cause-misses-capture = **{ $better }** leva à captura de { $seeds } sementes neste turno.
cause-misses-extra-turn = **{ $better }** rende uma semente e mantém a vez.
cause-falls-behind = Com o melhor jogo, na jogada { $moves } a diferença no placar ficaria { $seeds ->
    [one] { $seeds } semente
   *[other] { $seeds } sementes
} pior do que após **{ $better }**.
cause-worse-rows = Pouco se perde de imediato, mas no fim { $opponent } fica com mais sementes das fileiras.
to-start = Início
back = Voltar
forward = Avançar
to-end = Fim
next-mistake = Próximo erro
better-line = Variante melhor
back-to-game = Retornar à partida
show-bowls = Mostrar as covas
play-from-here = Jogar daqui
play-from-here-question = Continue dessa posição, em partida amistosa. Você joga como **{ $side }**.
paste-record = Colar um registro
paste-record-field = Jogadas, ou um registro completo

## The coach

train = Treinar
try-it-first = Tentar primeiro
train-heading = Exercício { $number }: ache uma jogada melhor
train-from = Jogada { $number } de uma partida sua, { $when }
train-none = Não tenho nenhum erro seu para treinar agora, então aqui vai um problema.
train-none-yet = Ainda não achei nenhum erro claro, então aqui vai um problema. Treine de novo e eu olho mais partidas suas.
train-over = Você resolveu { $solved } de { $exercises }
train-returns = O que você errou volta amanhã, no seu próximo treino.
train-again = Outra rodada
train-that = Treinar isso
drill-right = Certo: não vejo jogada claramente melhor.
drill-wrong = **{ $played }** piora seu saldo final em { $seeds } (provado).
drill-wrong-estimate = **{ $played }** piora seu saldo final em cerca de { $seeds } (estimativa).
drill-line = Melhor sequência: { $line }
theme = { $theme ->
    [missed-capture] uma captura perdida
    [open-bowl] uma cova desprotegida
    [missed-turn] uma jogada extra perdida
    [empty-row] uma fileira esvaziada cedo demais
   *[long-run] um custo que vem depois
}
accuracy = Precisão: { $players }
accuracy-of = { $name } { $percent }%
accuracy-key = A precisão é a média das suas jogadas não forçadas. A melhor vale 100%, e isso cai pela metade a cada 1/24 das sementes do jogo que a jogada custa.
my-progress = Meu progresso
progress-none = Analise uma partida sua, ou treine, e sua precisão aparece aqui.
progress-first = Sua precisão é de **{ $now }%**, em uma partida.
progress-trend = Sua precisão é de **{ $now }%** nas últimas partidas analisadas, e era de { $before }% nas anteriores.
progress-theme = O que mais custa a você é **{ $theme }**. Sementes perdidas assim: { $seeds }.
chart-accuracy = Precisão
chart-reviewed = Partidas: { $games }
share-heading = Ache a melhor jogada
share-untried = Só você vê sua resposta
share-solved = Resolvido por { $solved } de { $tried }

## Crowds

crowd = A galera
team-gold = Time dourado
team-blue = Time azul
span = { $unit ->
    [hours] { $count } h
    [minutes] { $count } min
   *[seconds] { $count } s
}
vote-waiting = Toque em uma cova para votar. A votação fecha { $time } depois do primeiro voto.
vote-picks-team = Seu primeiro voto põe você no time da vez, então deixe gente para o outro.
vote-open = Votos até agora: **{ $voters }**. A votação fecha { $when }.
vote-split = Última votação: { $split }
vote-taken = Seu voto é em **{ $played }**. Você pode mudá-lo até a votação fechar, no máximo { $when }.
vote-last = Seu voto é em **{ $played }**. Todos os votantes recentes já votaram, então a votação fechou.
vote-team = Seu lado nesta partida: { $team }
crowd-stop = Parar
crowd-stop-question = Parar esta partida para todos? Ela termina sem resultado.
crowd-again = Jogar de novo
crowd-here = A galera está jogando neste canal: { $link }
crowd-most-votes = Quem mais votou: { $names }
crowd-best-votes = Mais vezes na melhor jogada: { $names }
crowds-best = Melhor vitória da galera: { $computer }, em { $game }
result-no-votes = Ninguém votou por uma semana, então a partida termina sem resultado.
result-stopped = Esta partida foi parada, sem resultado.

## Records and positions that cannot be read. A sentence may follow record-place.

record-place = Jogada { $number }, "{ $typed }":
record-too-large = Esse arquivo passa do limite de { $most } MiB. Anexe só a partida que você quer.
record-unfetched = Não consegui baixar esse arquivo do Discord. Tente de novo.
record-too-deep = As variantes passam do limite de { $most } níveis.
record-too-long = Essa partida passa do limite de { $most } jogadas.
record-tags-too-long = As tags passam do limite de { $most } caracteres.
record-unclear-rules = Essas jogadas não servem para o Togyzkumalak, mas servem para { $game }. O que você quis dizer? Informe `rules` ou comece o registro com { $tag }.
record-two-games = Essas jogadas servem tanto para { $game } quanto para o Togyzkumalak. O que você quis dizer? Informe `rules` ou comece o registro com { $tag }.
record-other-row = Essa cova fica na fileira adversária.
record-unclosed = Faltou fechar um "{ $typed }".
record-empty = Não encontrei nenhuma partida aí.
record-encoding = Há letras que não estão em UTF-8. Salve o arquivo como UTF-8.
record-not-a-move = Isso não é uma jogada. Escreva a letra de uma cova ou use a notação do jogo indicado em `rules`.
record-unclear-case = Maiúsculas e minúsculas não acompanham quem joga. O que você quis dizer? Para as colunas a partir da esquerda, use só maiúsculas. Para a notação do Oware, use maiúsculas na fileira de baixo e minúsculas na de cima.
record-no-such-bowl = As fileiras deste tabuleiro terminam na cova { $bowls }.
record-landing = No registro, a última semente cai na cova { $stated }; pelas regras, cai na cova { $found }.
record-capture = No registro, a captura é de { $stated }; pelas regras, é de { $found }.
record-store = No registro, há { $stated } no depósito de quem jogou; pelas regras, há { $found }.
record-tuzdik = No registro, há um novo tuzdik; pelas regras, não há.
record-other-rules = Esse registro é de { $found }, não de { $asked }.
record-unknown-variant = O jogo do registro é "{ $typed }", que eu não conheço. Indique em `rules` como devo lê-lo.
record-first-only = Há mais de uma partida aí. Esta é a primeira.
record-plays-on = Esse registro continua depois de decidida a partida. Deixei essas jogadas de fora.
position-shape = Uma posição traz as fileiras, os depósitos e quem joga, como `4,4,4,4,4,4/4,4,0,5,5,5 0/1 south` ou, no Oware, `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
position-count = Nessa posição, "{ $typed }" não é um número de sementes.
position-rows = As fileiras dessa posição têm tamanhos { $top } e { $bottom }. Precisam ser iguais, com até 20 covas.
position-mover = Uma posição termina em `south`, `north` ou `over`, não em "{ $typed }".
position-too-many = Nenhum jogo tem tantas sementes quanto essa posição: { $seeds }.
position-unswept = Uma posição encerrada tem as fileiras vazias. Em vez disso, indique quem joga.
position-bowls = Covas por fileira: essa posição tem { $found }, e estas regras têm { $expected }. Indique em `rules` de que jogo ela é.
position-seeds = Total de sementes: essa posição tem { $found }, e { $game } sempre tem { $expected }. Confira as contas, incluindo os depósitos.
position-handicap = Essa posição tem { $found } sementes, e o jogo tem { $expected }. Entendo o resto como vantagem; se não houve, confira as contagens.
position-no-tuzdiks = Essa posição tem um tuzdik, e estas regras não têm.
position-tuzdiks = Cada fileira tem no máximo um tuzdik. Ele nunca é a última cova, e os dois nunca têm o mesmo número.

## Puzzles

puzzle-daily = Problema de { $date }
puzzle-practice = Problema de treino { $number }
puzzle-defender = Defesa
puzzle-task = Só uma jogada vence. Descubra como chegar a { $seeds } sementes.
puzzle-task-soonest = Você pode forçar a vitória em { moves }, e só uma jogada vence tão rápido. Descubra como.
puzzle-task-count = Só uma jogada vence. Descubra como ter mais sementes, somando fileira e reserva, quando as jogadas acabarem.
puzzle-slower = **{ $played }** talvez também vença, mas há um caminho mais rápido. Isso não conta como erro.
puzzle-not-in-time = **{ $played }** não vence em { moves }.
puzzle-won = Isso vence a partida. A solução completa: { $line }
refusal-no-puzzles = Há problemas de { $choices }.
puzzle-right = É essa a jogada.
puzzle-wrong = **{ $played }** não vence.
puzzle-refuted = { $seeds ->
    [0] Com jogo perfeito daqui em diante, dá só empate.
   *[other] Com jogo perfeito daqui em diante, você perde por { $seeds }.
}
puzzle-solved = { $tries ->
    [1] **Resolvido de primeira!**
   *[other] **Resolvido na tentativa { $tries }.** Só a primeira conta para sua sequência e seu rating.
}
puzzle-given-up = A solução termina aqui.
puzzle-payoff = Com isso, são { $seeds } das { $total } sementes. A solução completa: { $line }
puzzle-form = Sequência de acertos: { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
} · Rating de problemas: { $rating }
puzzle-shared = { $tries ->
    [1] **{ $name }** resolveu de primeira.
   *[other] **{ $name }** resolveu na tentativa { $tries }.
}
puzzle-shared-unsolved = Desta vez não deu para **{ $name }**.
puzzle-solve = Resolver
puzzle-give-up = Ver a solução
puzzle-give-up-daily = Ver a solução? Isso conta como erro, o que baixa seu rating de problemas e não mantém uma sequência.
puzzle-give-up-practice = Ver a solução? Isso conta como erro, o que baixa seu rating de problemas.
puzzle-give-up-yes = Sim, mostrar
puzzle-next = Próximo problema do dia: { $when }
puzzle-another = Outro
share-short = Compartilhar

post-solvers = Quem resolveu o de ontem de primeira: { $names }
post-nobody = Ninguém aqui resolveu o de ontem de primeira.
post-streak = Sequência deste servidor: { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
}
post-on =
    Posto o problema em { $channel } todo dia. Horário: { $hour }, no fuso { $zone }. Próximo: { $next }.
    -# `zone` muda o fuso horário. Para mudar a postagem de lugar, use este comando em outro canal.
post-off = A postagem diária está desativada.
post-refused = A postagem diária parou: { $channel } não existe mais, ou não posso mais postar lá.
post-here = Postar aqui
post-hour = Mudar o horário
post-stop = Desativar

## Tournaments

tournament = Torneio
tournament-games = { $games ->
    [1] Uma partida por rodada
   *[other] { $games } partidas por rodada, trocando de lado
}
tournament-decider = Um confronto empatado tem mais duas partidas, uma de cada lado; depois, avança o melhor cabeça de chave
tournament-pause = { $pause ->
    [of-5m] 5 minutos entre rodadas
    [of-15m] 15 minutos entre rodadas
    [of-1h] Uma hora entre rodadas
    [of-1d] Uma rodada por dia
   *[of-1w] Uma rodada por semana
}
tournament-resumes = A rodada { $round } de { $rounds } terminou. A próxima começa { $when }.
tournament-pairings = Pareamentos
tournament-pairings-of = Rodada { $round }
tournament-bye = bye
tournament-rests = descansa
tournament-board = tabuleiro
pairing-forfeit = W.O.
pairing-void = não conta
tournament-decider-game = desempate
tournament-cross-table = Uma tabela cruzada com os pontos de cada participante contra cada um dos outros.
tournament-bracket = A chave, com os participantes e os pontos de cada confronto.
tournament-next-picture = Mais da imagem
tournament-standings-file = A classificação, para uma planilha.
tournament-games-file = Todas as partidas concluídas, como registros.
standing-out = fora
standing-annulled = não conta
column = Posição
    .round = Rodada
    .for = A favor
    .against = Contra
    .name = Nome
    .note = Observação
    .points = Pontos
    .rating = Rating
    .wins = Vitórias
    .draws = Empates
    .losses = Derrotas
tournament-format = { $format ->
    [arena] Arena
    [round-robin] Todos contra todos
    [knockout] Mata-mata
   *[swiss] Suíço
}
tournament-rounds = { $rounds ->
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}
tournament-weekly = Toda semana
tournament-starts = Início: { $time } ({ $when }).
tournament-understood = Entendi que o início é { $time }, pelo seu relógio. Leio os horários no fuso { $zone }. Se estiver errado, cancele o torneio e informe `zone`.

# What may be typed in `starts` and `pace`, between commas. Case and accents do not matter. A
# weekday's first name is the one shown, and those after a semicolon mean that day of every week.
# `zone` has the words beside a place's name. Each word of `pace-live`, `pace-whole` and `pace-days`
# must be here. No phrase may mean one thing here and another in another language.
time-words =
    .in = em, daqui a, daqui
    .and = e
    .one = um, uma
    .now = agora
    .half-hour = meia hora
    .seconds = segundo, segundos, seg
    .minutes = minuto, minutos
    .hours = hora, horas
    .days = dia, dias
    .weeks = semana, semanas
    .a-move = por jogada, /jogada, por lance, de incremento, de acréscimo
    .a-player = para cada, cada, por jogador, para cada jogador
    .plus = mais, com
    .ignored = de, da, do, na, no, nesta, neste, das, nas, nos, aos
    .yesterday = ontem
    .today = hoje
    .tonight = esta noite
    .tomorrow = amanhã
    .in-two-days = depois de amanhã
    .next = próxima, próximo, que vem
    .every = toda, todo, todas as, todos os, toda semana, todas as semanas, semanal, semanalmente
    .at = à, às, ao
    .o-clock = hora, horas
    .morning = manhã
    .around-noon = do meio-dia
    .afternoon = tarde
    .evening = noite
    .noon = meio-dia
    .midnight = meia-noite
    .zone = em, horário de, no horário de, hora de
    .weekdays =
        segunda-feira, segunda, seg; segundas-feiras, segundas
        terça-feira, terça, ter; terças-feiras, terças
        quarta-feira, quarta, qua; quartas-feiras, quartas
        quinta-feira, quinta, qui; quintas-feiras, quintas
        sexta-feira, sexta, sex; sextas-feiras, sextas
        sábado, sáb; sábados
        domingo, dom; domingos
    .months =
        janeiro
        fevereiro, fev
        março
        abril, abr
        maio
        junho
        julho
        agosto
        setembro, set
        outubro, out
        novembro
        dezembro, dez

tournament-entrants = { $players ->
    [0] Ainda sem participantes.
   *[other] Participantes ({ $players }): { $names }
}
tournament-round = Rodada { $round } de { $rounds }. Partidas a concluir: { $games }.
tournament-ended = { $why ->
    [exhausted] Terminou mais cedo, após a rodada { $round }: não dava para montar outra sem repetir um confronto ou dar um segundo bye.
    [too-few] Não vai acontecer, pois menos de duas pessoas se inscreveram.
    [cancelled] Foi cancelado pela organização.
    [unreachable] Foi interrompido, pois não consegui mais postar no canal dele.
   *[finished] Terminou. Esta é a classificação final.
}
tournament-deserted = Terminou mais cedo, após a rodada { $round }, pois restavam menos de duas pessoas.
tournament-unplayed = Terminou sem vencedor.
tournament-series-over = Após { $weeks } semanas seguidas assim, ele deixa de se repetir.
tournament-left = Você saiu. Sua partida já iniciada continua. Use Participar para voltar enquanto houver partida por jogar.
tournament-cancelled = O torneio foi cancelado.
tournament-game = { $games ->
    [1] { $name }, rodada { $round }
   *[other] { $name }, rodada { $round }, partida { $game } de { $games }
}
standing = **{ $points }** · { $buchholz } · { $berger }
standing-gone = { $presence ->
    [paused] em pausa
    [removed] remoção
    [no-show] ausente
   *[left] saiu
}
standings-key = Pontos · Buchholz · Sonneborn–Berger
tie-breaks-key = O Buchholz soma os pontos dos oponentes. O Sonneborn–Berger antes multiplica os de cada um pelo resultado obtido contra ele.
unplayed-key = Um bye não soma nada a nenhum dos dois, e um W.O.
round-played = Rodada { $round }: { $score } contra { $opponent } (pontos: { $points })
round-bye = Rodada { $round }: { $score } por bye
next-not-entered = Você não está neste torneio.
next-start = Inscrição feita. Aviso quando seu tabuleiro estiver pronto.
next-playing = Sua partida contra { $opponent } está em andamento.
next-bye = Você folga nesta rodada (bye), o que conta como vitória.
next-round = Você joga na próxima rodada. Aviso quando seu tabuleiro estiver pronto.
next-rest = Você descansa na rodada { $round }. Aviso quando seu próximo tabuleiro estiver pronto.
next-end = Suas partidas acabaram. O pódio sai quando todas terminarem.
next-left = Você não entra mais nos pareamentos. Para voltar, use Participar.
next-free = Você está dentro. Assim que alguém estiver livre, faço o par e aviso você.
next-paused = Você está em pausa e mantém seus pontos. Uma partida já iniciada continua. Entre de novo para voltar.
next-queued = O Discord aceita cerca de um tabuleiro por segundo, e o seu espera atrás de { $boards }. Seu relógio também espera.
pause = Pausar
arena-terms = { $minutes } min; vitória vale 2 pontos e empate 1, em dobro após duas vitórias seguidas
arena-on = Entre quando quiser. Termina { $when }. Partidas em andamento: { $games }.
arena-over = O tempo acabou. As partidas ainda em andamento não contam aqui.
arena-late = A arena terminou, então esta partida não conta nela.
missed = Você faltou a uma partida, então fica de fora até tocar em **Participar**.
missed-last = Você faltou a uma partida e não tem mais nenhuma para jogar.
podium = { $winners ->
    [1] **{ $names }** venceu!
   *[other] **{ $names }** dividem o primeiro lugar!
}
podium-description = Um pódio com os três primeiros lugares.
honours = Torneios: disputou { $played }, venceu { $won }
honour = { $name }, { $date }: posição { $place } de { $players }
join = Participar
leave = Sair
start-now = Começar agora
start-now-question = Começar agora? O início está marcado para { $when }. Participantes até aqui: { $players }.
start-now-yes = Sim, começar
tournament-started = O torneio começou.
whole-table = Tabela completa
check-tie-breaks = Ver os desempates de alguém
other-tournaments = Outros torneios
cancel-tournament = Cancelar o torneio
cancel-tournament-question = Cancelar este torneio? Nenhuma outra partida começa, não há pódio e ele não se repete. As partidas já iniciadas continuam.
cancel-tournament-yes = Sim, cancelar
keep-tournament = Manter
tournament-remove = Remover um jogador
tournament-remove-whom = Quem devo remover?
tournament-remove-question = Remover **{ $name }**? A pessoa não poderá voltar a este torneio. Uma partida já iniciada continua. Vou avisá-la com uma menção.
tournament-remove-yes = Sim, remover
tournament-removed = **{ $name }** está fora deste torneio.

## The leaderboard

leaderboard = Ranking
month-title = Resultados deste mês
season = Temporada { $season }
all-games = Todos os jogos
my-place = Minha posição
this-month = Este mês
ratings = Ratings
previous = Anterior
next = Próxima
leaderboard-empty = Ainda não há partidas ranqueadas. { $command } começa uma.
leaderboard-own = Você: { $line }
leaderboard-join = Conclua uma partida ranqueada para entrar nesta tabela.
leaderboard-live = Sempre atualizado
leaderboard-posted = Vou postar o ranking aqui e mantê-lo atualizado. Para parar, é só apagá-lo.
record-key = Vitórias–empates–derrotas
record-all-games = Todas as temporadas, incluindo partidas sem rating
record-rated-games = Só partidas com rating
provisional = provisório
provisional-key = Provisório até completar { $games } partidas
provisional-key-pool = Provisório até enfrentar { $opponents } adversários diferentes
page-of = Página { $page } de { $pages }
points = { $points ->
    [1] { $points } pt
   *[other] { $points } pts
}

## Profiles and history

profile-ranked = Rating **{ $rating }**, posição **{ $rank }** de { $players }
profile-provisional = Rating **{ $rating }** (provisório), posição **{ $rank }** de { $players }
profile-idle = Rating **{ $rating }**, fora do ranking até a próxima partida ranqueada
profile-unrated = Sem rating aqui nesta temporada. { $command } começa uma partida.
streak-won = { $games ->
    [1] Sequência: venceu a última partida
   *[other] Sequência: venceu as últimas { $games } partidas
}
streak-drew = { $games ->
    [1] Sequência: empatou a última partida
   *[other] Sequência: empatou as últimas { $games } partidas
}
streak-lost = { $games ->
    [1] Sequência: perdeu a última partida
   *[other] Sequência: perdeu as últimas { $games } partidas
}
against-you = Contra você
against-computer = Contra o computador
ladder-next = Próximo nível: { $level }
ladder-play = Contra { $computer }
ladder-suggestion = Próximo nível do computador: **{ $level }**.
ladder-beaten = Maior nível vencido
ladder-key = ⭐ sem dicas nem voltar jogadas
rated-games = { $games ->
    [0] { $games } partidas ranqueadas
    [one] { $games } partida ranqueada
   *[other] { $games } partidas ranqueadas
}
rating-chart = Gráfico do rating ao longo de { rated-games }: máximo de { $best }, e { $rating } agora.
history-title = Partidas encerradas, página { $page }
history-empty = Ainda não há partidas encerradas aqui.
history-game = { $outcome ->
    [win] Vitória contra { $opponent }
    [draw] Empate com { $opponent }
    [loss] Derrota para { $opponent }
    [walkover] Vitória por W.O. contra { $opponent }
    [forfeit] Derrota por W.O. para { $opponent }
    [void] Anulada, contra { $opponent }
   *[none] Interrompida, contra { $opponent }
}
open-a-game = Abrir uma partida
newer = Mais recentes
older = Mais antigas
download = Baixar

## The games

game-mancala = Mancala
    .blurb = seis covas, jogadas extras e capturas
game-azigo = Azigo
    .blurb = o jogo igbo de vinte covas, com reserva
game-kalah = Kalah
    .blurb = o "capture" dos jogos de celular: exige sementes na cova oposta
game-oware = Oware
    .blurb = o jogo akan, também chamado awelé ou ouri: capture duas ou três
game-avalanche = Avalanche
    .blurb = siga semeando até uma semente cair sozinha (sem rating)
game-long = Longo
    .blurb = Mancala com vinte covas
game-mangala = Mangala
    .blurb = o jogo turco: capture números pares
game-congkak = Congkak
    .blurb = semeadura contínua do Sudeste Asiático, em sete covas (sem rating)
game-ayoayo = Ayoayo
    .blurb = o jogo iorubá de semeadura contínua: capture a partir de cova vazia
game-togyzkumalak = Togyzkumalak
    .blurb = o jogo cazaque e quirguiz: nove covas e um tuzdik
game-bestemshe = Bestemshe
    .blurb = o pequeno Togyzkumalak: cinco covas, sem tuzdik
game-bohnenspiel = Bohnenspiel
    .blurb = o jogo alemão dos feijões: capture duas, quatro ou seis
game-al-manqala = Al-manqala
    .blurb = da Palestina e da Síria: capture duas ou quatro
game-vai-lung-thlan = Vai Lung Thlan
    .blurb = o jogo mizo: semeie no sentido horário e capture sementes sozinhas
game-nam-nam = Nam-nam
    .blurb = o jogo akan de semeadura contínua: junte grupos de quatro
game-hoyito = Hoyito
    .blurb = semeadura contínua dominicana: forme grupos de quatro (sem rating)
game-endodoi = Endodoi
    .blurb = o jogo massai de semeadura contínua, em oito covas
game-pallanguzhi = Pallanguzhi
    .blurb = o jogo tâmil: capture depois de uma cova vazia
region = { $region ->
    [africa] África
    [asia] Ásia
    [west] Europa e América
   *[familiar] Clássicos
}
as-written = como você escreveu
setting-row = Início desigual
    .meaning = cada fileira começa com { $value }

setting-bowls = Covas por fileira
    .meaning = { $value ->
        [one] { $value } cova de cada lado
       *[other] { $value } covas de cada lado
    }
setting-seeds = Sementes por cova
    .meaning = { $value ->
        [one] { $value } semente por cova
       *[other] { $value } sementes por cova
    }
setting-moves = Limite de jogadas
    .meaning = { $value } jogadas para cada lado
setting-heap = Sementes por cova cheia
    .meaning = { $value } sementes por cova cheia
setting-reserve = A reserva no início
    .meaning = uma reserva inicial de { $value }
setting-takes = Números capturados
    .meaning = captura quando a cova oposta tem { $counts }
setting-capture = Capturas por cova vazia
    .meaning = { $value ->
        [always] a captura vale mesmo com a cova oposta vazia
        [opposite] a captura exige sementes na cova oposta
        [beyond] captura-se a cova que vem depois de uma vazia
       *[never] sem capturas por cova vazia
    }
setting-extra-turn =
    .meaning = { $value ->
        [on] terminar no seu depósito dá outra jogada
       *[off] sem jogadas extras
    }
setting-relay = Semeadura contínua
    .meaning = { $value ->
        [on] se a última semente cai junto de outras, todas são semeadas adiante
        [next] a semeadura continua da cova seguinte à última semente
       *[off] a jogada acaba na última semente
    }
setting-tuzdik =
    .meaning = { $value ->
        [on] três sementes podem fazer um tuzdik
       *[off] sem tuzdik
    }
setting-leftovers = Sementes restantes
    .meaning = { $value ->
        [owner] cada lado fica com o que sobra na própria fileira
        [last-four] as quatro últimas sementes vão para quem pontuou por último
       *[other] o que sobra vai para quem ficou sem sementes
    }
setting-direction =
    .meaning = { $value ->
        [clockwise] semeadura no sentido horário
       *[counter-clockwise] semeadura no sentido anti-horário
    }
setting-start-bowl = A cova de origem
    .meaning = { $value ->
        [skipped] a volta completa pula a cova de origem
        [keeps-one] uma semente fica na cova
       *[sown] você pega todas as sementes
    }
setting-large-bowl =
    .meaning = { $value ->
        [skipped] você pula os depósitos
       *[sown] você semeia no seu depósito
    }
setting-fours = Grupos de quatro ao semear
    .meaning = { $value ->
        [owner] cada lado fica com os grupos de quatro da própria fileira
        [mover] todo grupo de quatro vai para quem o formou
       *[off] os grupos de quatro ficam onde estão
    }
setting-count = Capturas por número
    .meaning = { $value ->
        [off] sem capturas por número
        [even] números pares são capturados
       *[other] há captura quando a última semente completa { $counts }
    }
setting-count-in =
    .meaning = { $value ->
        [both] essas capturas valem nas duas fileiras
       *[theirs] essas capturas só valem na outra fileira
    }
setting-chain =
    .meaning = { $value ->
        [on] a captura se estende a outras covas
       *[off] a captura não se estende
    }
setting-empty-row = Fileira vazia
    .meaning = { $value ->
        [waits] a partida termina quando quem está na vez não tem sementes
        [passes] quem está com a fileira vazia passa a vez
        [fed] é preciso dar de comer a uma fileira vazia
        [spared] é preciso dar de comer a uma fileira vazia, e nenhuma captura pode esvaziá-la
       *[ends] uma fileira vazia encerra a partida
    }

brief-unlike = Ao contrário do { $game }: { $settings }.
rules-changed = { $rules ->
    [one] { $rules } regra alterada
   *[other] { $rules } regras alteradas
}

start-even = Cada lado tem uma fileira de { $bowls ->
    [one] { $bowls } cova
   *[other] { $bowls } covas
}, com { $seeds ->
    [one] { $seeds } semente
   *[other] { $seeds } sementes
} por cova, e no fim dela uma cova grande vazia, o depósito.
start-azigo = Cada lado tem uma fileira de { $bowls } covas, que começa com { $full ->
    [one] { $full } cova
   *[other] { $full } covas
} de { $heap } sementes e, em seguida, uma semente sozinha. Cada depósito é uma **reserva** de { $reserve }.
start-uneven = Cada lado tem uma fileira de covas com { $counts }, na ordem da semeadura, e no fim dela uma cova grande vazia, o depósito.
start-clockwise = O lado dourado começa. A fileira de baixo semeia para a esquerda; a de cima, para a direita.

## The parts of a game, one sentence each, for the rules page and the lessons

rule-lift = **Semeie.** Pegue todas as sementes de uma das suas covas e deixe uma em cada cova seguinte, nas duas fileiras.
rule-keep-one = **Semeie.** Se há várias sementes na cova que você escolheu, uma fica; uma semente sozinha avança. Deixe uma em cada cova seguinte, nas duas fileiras.
rule-store-sown = O seu **depósito** recebe uma semente quando você passa por ele. O do outro lado é pulado.
rule-store-skipped = Nunca se semeia em um **depósito**. Os depósitos só guardam o que é capturado.
rule-skip-start = Ao dar a **volta completa**, pule a cova de origem.
rule-relay-on = **Semeadura contínua.** Se a última semente cair em uma cova que já tinha sementes, em qualquer fileira, pegue-as do mesmo modo e siga semeando.
rule-relay-next = **Semeadura contínua.** Se logo depois da última semente vier uma cova com sementes, pegue-as do mesmo modo e siga semeando.
rule-relay-count = Uma captura por número encerra a semeadura contínua.
rule-relay-tuzdik = Um novo tuzdik encerra a semeadura contínua.
rule-laps = A semeadura contínua é interrompida após 500 etapas, e aí não captura nada.
rule-go-again = **Jogue de novo** se a última semente cair no seu depósito.
rule-fours-owner = **Grupos de quatro.** Se qualquer semente, ao cair, completar exatamente quatro em uma cova, elas vão na hora para o lado a que pertence a fileira.
rule-fours-mover = **Grupos de quatro.** Se qualquer semente, ao cair, completar exatamente quatro em uma cova de qualquer fileira, elas são suas na hora.
rule-fours-count = Se a última semente capturar por número, isso vem primeiro.
rule-capture-always = **Capture.** Se a última semente cair em uma cova vazia da sua fileira, ela vai para o seu depósito com todas as da cova oposta, mesmo que não haja nenhuma.
rule-capture-opposite = **Capture.** Se a última semente cair em uma cova vazia da sua fileira e houver sementes na cova oposta, ela vai com essas para o seu depósito. Se não houver, ela fica.
rule-capture-beyond = **Capture.** Se a cova seguinte à sua última semente estiver vazia, pegue as sementes da cova que vem depois dela.
rule-capture-relay = Isso só vale onde a semeadura contínua para.
rule-count-theirs = **Capture.** Se a última semente completar { $counts } em uma cova adversária, pegue as sementes dessa cova.
rule-count-both = **Capture.** Se a última semente completar { $counts } em uma cova de qualquer fileira, pegue as sementes dessa cova.
even-number = um número par
rule-chain-back = **Série.** A captura por número também leva as covas logo antes, enquanto cumprirem a mesma condição.
rule-chain-on = **Série.** A captura depois de uma cova vazia continua enquanto houver uma cova vazia seguida de outra com sementes.
rule-tuzdik = **Tuzdik.** Se a última semente completar três em uma cova adversária, pegue-as, e essa cova vira seu tuzdik, marcado com X. Não vale se você já tiver um, se for a última cova da fileira ou se o tuzdik adversário tiver o mesmo número.
rule-toll = Toda semente que cai em um tuzdik vai para o depósito de quem o fez, não importa quem semeou.
rule-no-captures = **Não há capturas**.
rule-feed = **Dê de comer.** Se a fileira adversária estiver vazia, sua jogada precisa deixar uma semente nela.
rule-spare = Uma última semente que capturaria todas as sementes adversárias não captura **nada**.
rule-spare-fours = Os grupos de quatro são capturados mesmo assim.
rule-pass = Quem está com a fileira vazia **passa a vez** até voltar a ter uma semente nela.
rule-end-either = **A partida termina** assim que uma fileira fica vazia.
rule-end-both = **A partida termina** quando as duas fileiras ficam vazias.
rule-end-stuck = **A partida termina** quando quem está na vez não pode jogar.
rule-end-early = Ela também termina quando um depósito tem mais da metade das sementes ou uma posição se repete.
rule-end-third = Com uma fileira vazia, só na terceira vez.
rule-sweep-owner = Cada lado recolhe as sementes da própria fileira, e vence o depósito mais cheio.
rule-sweep-other = Quem está com a fileira vazia recolhe as sementes da outra; nos demais casos, cada lado recolhe as suas. Vence o depósito mais cheio.
rule-last-four = Se uma jogada deixa **quatro sementes ou menos** nas fileiras, elas vão para quem pontuou por último nessa jogada ou, se ninguém pontuou, para quem a fez.
start-directions = O lado dourado começa. A fileira de baixo semeia para a direita; a de cima, para a esquerda.

azigo-sow = **Semeie** só na sua fileira, uma semente por cova, dando a volta da última cova para a primeira. Se há várias sementes, uma fica na cova; uma semente sozinha avança uma cova.
azigo-reserve = Ou semeie da sua **reserva**: quantas sementes quiser, começando pela primeira cova da sua fileira.
azigo-capture = **Capture.** Se a cova oposta à sua última semente tiver { $counts }, elas vão para a sua reserva.
azigo-run = O mesmo vale para as covas anteriores, no sentido contrário ao da semeadura e dando a volta na ponta, até que uma tenha outro número.
azigo-no-seeds = Se na sua vez você não tiver sementes na fileira nem na reserva, você perde.
azigo-finish = **Fim.** Após { moves } de cada lado, vence quem tiver mais sementes, somando fileira e reserva.

print = Imprimir
print-ready = **{ $game }**: um tabuleiro para sementes de verdade, e as regras. Imprima em A4 ou Carta, só de um lado do papel.
print-start = Ponha em cada cova o número de sementes escrito nela e semeie no sentido das setas.
print-way-back = A linha pontilhada leva da última cova de uma fileira de volta à primeira.
print-first = Este lado começa
print-second = Este lado joga depois
print-sheet = Folha { $number } de { $sheets }
print-tape-to = Corte nesta linha e cole com fita na folha { $number }
print-covered-by = A folha { $number } vai aqui
print-joining = Imprima todas as folhas do tabuleiro na mesma escala. A partir da segunda, corte cada uma na linha tracejada da esquerda, ponha-a sobre a anterior de modo que os meios losangos se encontrem e cole com fita.
origin-azigo = Azigo é um jogo igbo, da Nigéria. Estas regras foram registradas em Aro Chuku; outras cidades têm outras. Fugimos da tradição em dois pontos: há um limite de jogadas, e as reservas ficam à vista, não escondidas.

origin-oware = O Oware, também chamado awelé ou ouri, vem do povo akan, de Gana. Esta é a modalidade abapa.
origin-mangala = Mangala é o jogo dos torneios da Turquia. O nome é otomano, e estas regras são de 2009. Lá, um confronto de torneio tem cinco partidas; aqui, cada partida vale por si.
origin-congkak = O Congkak é jogado nas ilhas do Sudeste Asiático, também como Sungka, Congklak e Dakon. Fugimos da tradição em três pontos: nela, costuma-se semear no sentido horário, os dois lados muitas vezes começam juntos e há outras rodadas, com covas queimadas. Aqui, quem começa pode vencer antes de o outro lado jogar, por isso as partidas são amistosas.
origin-ayoayo = Ayoayo é um jogo iorubá, da Nigéria. O ayò ọlọ́pọ́n, mais conhecido, é o Oware. O limite de 500 etapas e o fim por repetição são nossos, para que toda jogada e toda partida terminem.

origin-togyzkumalak = Togyzkumalak é um jogo cazaque e quirguiz, chamado Toguz korgool no Quirguistão. O fim por repetição é nosso, para que toda partida termine. Também recolhemos as sementes das fileiras após uma vitória por mais da metade, o que nunca muda quem vence.
origin-bestemshe = Bestemshe é o pequeno parente cazaque do Togyzkumalak. O fim por repetição é nosso, para que toda partida termine. Também recolhemos as sementes das fileiras após uma vitória por mais da metade, o que nunca muda quem vence.
also-called = Também chamado { $names }.
origin-bohnenspiel = O Bohnenspiel era jogado pelos alemães do Báltico e da Prússia, e foi descrito por Jahn em 1923. O fim por repetição é nosso.
origin-al-manqala = Al-manqala vem da Palestina e da Síria. Na tradição, as sementes que circulam sem fim são divididas ao meio; aqui, são recolhidas. Uma fileira esvaziada por captura também recolhe, segundo a nossa interpretação.
origin-vai-lung-thlan = Vai Lung Thlan é um jogo do povo mizo, da Índia, descrito por Shakespear em 1912. Os finais antecipados são nossos.
origin-nam-nam = O Nam-nam vem do povo akan, de Gana. Na tradição, é jogado em rodadas, valendo covas; aqui, há só uma rodada. O limite de etapas e os finais antecipados são nossos.
origin-hoyito = O Hoyito vem da República Dominicana. Também é jogado em rodadas; aqui, há só uma. O limite de etapas e os finais antecipados são nossos. Quem joga em segundo vence a maioria das partidas, por isso elas são amistosas.
origin-endodoi = Endodoi é um jogo massai, com tabuleiros de vários tamanhos. O limite de etapas e os finais antecipados são nossos.
origin-pallanguzhi = Pallanguzhi é um jogo tâmil com muitas modalidades locais. Na tradição, é jogado em rodadas; aqui, há só uma, com as seis sementes que Durai registrou em 1928. O limite de etapas e os finais antecipados são nossos.

## House rules

house-rules = Regras da casa
workshop-advice = Responda às que quiser das quatro perguntas. Salvar dá às regras um nome para todo o servidor.
workshop-changed = Estas regras diferem das que estão salvas como **{ $name }**.
workshop-known = Estas são as regras de **{ $game }**.
workshop-code = Em qualquer servidor, informe em `rules`: { $code }
workshop-board = O tabuleiro
    .question = Como é o tabuleiro?
workshop-sowing = A semeadura
    .question = Como as sementes são semeadas?
workshop-capturing = As capturas
    .question = Como as sementes são capturadas?
workshop-end = O fim
    .question = Como a partida termina?
workshop-more = Outras mudanças
workshop-row-field = Sementes por cova, como 1,2,3,4,5,6
workshop-try = Testar
workshop-copy = Copiar para minha oficina
workshop-author = Por **{ $name }**
workshop-save-changes = Salvar mudanças
workshop-save-new = Salvar como novas
workshop-remove-question = Remover **{ $name }** deste servidor? As partidas que usam essas regras continuam com elas.
workshop-remove-yes = Sim, remover
fair = É justo?
fair-played = **Estimativa**, com base em { $games } partidas entre computadores de mesmo nível: quem começa faz **{ $score }%** dos pontos, uma partida costuma durar { moves }, e há { $draws }% de empates.
fair-proven = { $winner ->
    [first] **Provado:** com jogo perfeito, quem começa vence por { $seeds }.
    [second] **Provado:** com jogo perfeito, quem joga em segundo vence por { $seeds }.
   *[nobody] **Provado:** com jogo perfeito, dá empate.
}
fair-differs = As pessoas erram, como esses computadores, então suas partidas devem seguir a estimativa, e não o jogo perfeito.
fair-verdict = { $verdict ->
    [endless] As partidas são longas demais para testar em poucos segundos.
    [over-at-once] ⚠️ Este jogo acaba quase na hora.
    [never-scores] ⚠️ Ninguém pontua antes de as sementes das fileiras serem recolhidas.
    [first] ⚠️ Na prática, favorece quem começa.
    [second] ⚠️ Na prática, favorece quem joga em segundo.
    [dull] ⚠️ É equilibrado, mas sem graça: a maioria das partidas empata ou acaba logo.
   *[fair] ✅ Os dois lados têm boas chances.
}
fair-nearby = Com uma só mudança, quem começa faz { $score }% dos pontos: { $change }.
fair-no-nearby = Não achei nenhuma mudança que resolva isso sozinha.
fair-use = Fazer essa mudança
workshop-saved-by = Regras salvas por **{ $name }**. Informe o nome delas em `rules` ao desafiar.
workshop-removed = As regras **{ $name }** foram removidas. As partidas que as usam continuam com elas.
refusal-rules-removed = Essas regras foram removidas.
workshop-presets = Partir de um jogo
workshop-saved = Salvas neste servidor
save = Salvar
save-form = Salvar estas regras
save-form-field = Um nome para elas
remove = Remover
challenge-anyone = Desafio aberto

## Lessons

learners-friend = Colega
exercise-heading = { $game }, { $number } de { $exercises }: { $title }
exercise-did = { $fell ->
    [own] Você semeou { $sowing }, e a última semente caiu na sua cova { $bowl }.
    [across] Você semeou { $sowing }, e a última semente caiu na cova { $bowl } da outra fileira.
   *[store] Você semeou { $sowing }, e a última semente caiu no seu depósito.
}
exercise-captured = { $fell ->
    [own] Você semeou { $sowing }, e a última semente caiu na sua cova { $bowl }, capturando { $seeds }.
   *[across] Você semeou { $sowing }, e a última semente caiu na cova { $bowl } da outra fileira, capturando { $seeds }.
}
exercise-wrong = Não é essa. Tente mais uma vez.
lesson-bao-notation = Uma jogada se escreve com a cova e uma seta. Um asterisco indica que ela nada captura.
lesson-welcome = Vence quem juntar mais sementes no depósito. O seu é a cova grande ao lado do seu nome.
lesson-side = { $row ->
    [top] Você tem a fileira de cima, que semeia para a esquerda.
    [top-clockwise] Você tem a fileira de cima, que semeia para a direita.
    [bottom-clockwise] Você tem a fileira de baixo, que semeia para a esquerda.
   *[bottom] Você tem a fileira de baixo, que semeia para a direita.
}
lesson-other = Aprender outro jogo
lesson-title = { $topic ->
    [sow] Semear
    [large-bowl] Dar a volta
    [full-lap] Uma volta completa
    [relay] Semeadura contínua
    [go-again] Jogar de novo
    [fours] Grupos de quatro
    [capture] Capturar
    [count] Capturar por número
    [run] Capturar em série
    [tuzdik] Fazer um tuzdik
    [toll] Alimentar o tuzdik
    [feed] Dar de comer
    [spare] Poupar
    [pass] Passar a vez
    [last-four] As quatro últimas
   *[finish] Terminar e contar
}
lesson-goal = { $topic ->
    [sow] **Aperte { $bowl }.**
    [large-bowl] **Semeie a única cova que chega à outra fileira.**
    [full-lap] **Semeie a única cova que dá a volta toda.**
    [relay] **Ache a jogada que inicia uma semeadura contínua.**
    [go-again] **Ache a cova cujas sementes terminam exatamente no seu depósito.**
    [fours] **Ache a jogada que forma um grupo de quatro.**
    [capture] **Ache a jogada que captura desse modo.**
    [count] **Ache a jogada que captura desse modo.**
    [run] **Ache a jogada que captura em série.**
    [tuzdik] **Ache a jogada que faz um tuzdik.**
    [toll] **Faça uma semente cair no seu tuzdik.**
    [feed] **Faça a única jogada que consegue isso.**
    [spare] **Ache a jogada que levaria todas e veja o que acontece.**
    [pass] **Ache a jogada que obriga o outro lado a passar a vez.**
    [last-four] **Ache a jogada que deixa tão poucas.**
   *[finish] **Ache a jogada que encerra e vence a partida.**
}
course-done = Agora é só jogar. Experimente `/mancala computer` ou desafie alguém com `/mancala challenge`.
course-short = Para a primeira partida, experimente a forma curta: { $settings }.
course-play-short = Jogar uma partida curta
course-variants = Cada lição tem seu próprio tabuleiro, pequeno. O botão Regras de qualquer tabuleiro mostra o tamanho e os limites daquele jogo.
try-again = Tentar de novo

lesson-azigo-sow = Semear
    .task = Esta lição usa oito covas de cada lado. Você tem a fileira de baixo e semeia nela para a direita. Uma semente fica na cova, a menos que seja a única. **Aperte A.**
    .praise = Uma semente ficou, e quatro caíram em B, C, D e E.
lesson-azigo-round = Dar a volta
    .task = Você só semeia na sua fileira. Depois da última cova vem a primeira. **Semeie a cova que dá a volta até A.**
    .praise = As sementes caíram em H, A e B. Nenhuma vai para a outra fileira.
lesson-azigo-capture = Capturar
    .task = **Capture as sementes de E.**
    .praise = As sementes capturadas vão para a sua reserva, a cova grande ao lado do seu nome.
lesson-azigo-reserve = A reserva
    .task = Agora você tem a fileira de cima, que começa em H e semeia para a esquerda. Você pode semear quantas sementes quiser da reserva, começando por essa primeira cova. **Aperte Reserva e semeie só o bastante para capturar as sementes de E.**
    .praise = Quatro sementes: H, G, F, E. As sementes da cova oposta são suas.
lesson-azigo-finish = Terminar
    .task = Você voltou à fileira de baixo. Quem não tem sementes na fileira nem na reserva perde. **Capture as últimas sementes adversárias.**
    .praise = Você venceu. Mas a maioria das partidas termina no limite de jogadas, e aí vence quem tem mais, somando fileira e reserva.

## Settings

settings-title = Suas configurações
settings-board = Tabuleiro: { $state }
settings-notifications = Notificações: { $state }
settings-still = uma imagem parada
settings-everywhere = Valem em todos os servidores. Seu estilo vale para o seu tabuleiro, ou para o compartilhado se você não tiver um.
state-on = sim
state-off = não
switch-reminders = Lembretes
    .about = uma mensagem quando uma partida lenta espera por você ou termina
switch-turn-pings = Avisos de vez
    .about = uma mensagem assim que chega sua vez
switch-text-board = Tabuleiro em texto
    .about = as quantidades por escrito junto da imagem, nas suas partidas
switch-turn-board = Girar o tabuleiro
    .about = entre pessoas, quem está na vez fica com a fileira de baixo
switch-data-saver = Economia de dados
    .about = suas partidas são jogadas só com texto, sem imagens
switch-moving-board = Tabuleiro animado
    .about = cada turno é semeado semente por semente, menos com relógio para a partida
switch-dms = Tabuleiros por DM
    .about = cada turno de uma partida lenta chega em um tabuleiro só seu
dms-offer = Da próxima vez, quer receber cada turno? Ele chega por DM, em um tabuleiro visto do seu lado. Só pergunto uma vez; a opção também está em `/mancala settings`.
dms-hello = Seus turnos nas partidas lentas chegarão aqui. `/mancala settings` interrompe o envio.
dms-stopped = { $you }, não consegui mandar uma DM sobre sua partida contra **{ $opponent }**, então seus tabuleiros por DM foram desligados.
refusal-dms-closed = Não consegui mandar uma DM, então seus tabuleiros ficam nos canais. Permita mensagens diretas de um servidor em comum, nas configurações de privacidade dele, e tente de novo.
refusal-dm-failed = O Discord não está aceitando minhas DMs agora, então nada mudou. Tente de novo em um minuto.
refusal-pool-off = Quem mantém este bot desativou a busca de adversários. `/mancala challenge` e `/mancala computer` ainda funcionam.
refusal-barred = Quem mantém este bot barrou você da praça. `/mancala help` diz como entrar em contato.
refusal-pool-dms-closed = Não consegui mandar uma DM, e é por lá que seus tabuleiros chegariam, então não estou buscando. Permita mensagens diretas de um servidor em comum, nas configurações de privacidade dele, e tente de novo.
refusal-not-rated = A praça só tem partidas ranqueadas, e essa é amistosa. `/mancala challenge` aceita qualquer uma.
refusal-pool-private = Uma partida da praça nunca é postada em um canal.
refusal-avoided = Você pediu para nunca mais enfrentar essa pessoa.
refusal-in-quick-game = Você tem uma partida rápida em andamento. Termine-a primeiro: `/mancala board` mostra o tabuleiro.
refusal-rematch-asked = Você já propôs essa revanche. `/mancala find` busca um novo adversário.
my-side = Meu lado
export = Cópia dos meus dados
export-ready = Aqui está tudo o que guardo sobre você. Os horários estão em segundos desde 1970.
export-part = Suas partidas não cabem em um só arquivo. Aperte o botão para receber mais. Os horários estão em segundos desde 1970.
export-last = Este é o último arquivo dos seus dados.
export-description = Seus dados
forget = Esqueça-me
forget-question =
    Quer que eu esqueça você em todo lugar? Você desiste das partidas em andamento, seus desafios são encerrados, e seu ID e seus nomes saem dos meus registros, junto com seus ratings. Não dá para desfazer.
    -# As mensagens que já estão no Discord continuam lá. Se você jogou na praça, um hash do seu ID fica com essas partidas por 30 dias, para o caso de uma denúncia.
forget-yes = Sim, esqueça-me
forget-failed = Não consegui acessar meus registros, então talvez só uma parte tenha sido feita. Aperte o botão de novo daqui a pouco.
forgotten-already = Já não conheço você, então não há mais nada a esquecer.
forgotten = { $games ->
    [0] Pronto: já não conheço você. Volte quando quiser, começando do zero.
    [one] Pronto: você desistiu de { $games } partida, e já não conheço você. Volte quando quiser, começando do zero.
   *[other] Pronto: você desistiu de { $games } partidas, e já não conheço você. Volte quando quiser, começando do zero.
}

## Moderation

pairing = { $south } × { $north }
cancelled = Nada foi alterado.
abort-which = Qual partida devo interromper? Estas são as mais recentes; `player` filtra a lista.
abort-nothing = Não há partida em andamento para interromper.
abort-question = Interromper a partida entre **{ $south }** e **{ $north }**? Ela termina sem resultado e não pode ser retomada.
abort-yes = Sim, interromper
aborted = A partida foi interrompida, sem resultado.
void-which = Qual resultado devo anular? Estes são os mais recentes; `player` filtra a lista.
void-question = Anular **{ pairing }**? { $result } Os ratings da temporada serão recalculados sem essa partida. Não dá para desfazer.
void-yes = Sim, anular
void-all = Anular todos da pessoa
void-all-question = Anular todas as partidas ranqueadas e os resultados de torneio de **{ $name }**, em todas as temporadas? Os ratings e as classificações dos torneios serão recalculados sem eles. Não dá para desfazer.
void-all-yes = Sim, anular todos
voided = { $results ->
    [0] { $results } resultados anulados
    [one] { $results } resultado anulado
   *[other] { $results } resultados anulados
}, e ratings recalculados.
unrank-which = Quem devo tirar do ranking? Estas são as primeiras posições; `player` encontra qualquer pessoa, por nome ou ID.
pick-a-player = Escolha alguém
unrank-question = Tirar **{ $name }** do ranking? Todos os resultados continuam valendo, e a pessoa volta na próxima partida ranqueada.
unrank-yes = Sim, tirar
unranked = **{ $name }** está fora do ranking até a próxima partida ranqueada.
season-question = Encerrar a temporada { $season }? Todos recomeçam de 1500, e a tabela antiga continua disponível no ranking.
season-yes = Sim, nova temporada
season-begun = A temporada { $season } começou.
default-rules = Regras padrão deste servidor: **{ $game }**.
default-rules-unrated = Regras padrão deste servidor: **{ $game }**. As partidas com elas são amistosas.
erase-question = Apagar as partidas deste servidor, até as em andamento, com os ratings, as temporadas, as regras salvas e os participantes? Não dá para desfazer.
erase-yes = Sim, apagar tudo
erased = Tudo o que eu guardava deste servidor foi apagado.
message-erased = Isto foi encerrado: a moderação apagou os dados deste servidor.

## Help

help =
    ### Mancala com amigos
    Escolha uma das suas covas, e as sementes dela são semeadas uma a uma pelo tabuleiro. Vence o depósito mais cheio.
    `/mancala play` suas partidas, desafios abertos, nova partida
    `/mancala learn` uma lição de dois minutos
    `/mancala board` traz sua partida para o fim do canal

help-play =
    {"**"}Jogue**
    `/mancala play` suas partidas, desafios abertos, nova partida
    `/mancala challenge` desafie alguém, ou quem topar
    `/mancala find` um adversário de qualquer servidor
    `/mancala computer` cinco níveis, do iniciante ao perfeito
    `/mancala crowd` o canal inteiro vota em cada jogada
    `/mancala board` traz sua partida para o fim do canal
    `/mancala puzzle` um problema novo por dia
    -# No tabuleiro, use Mais para propor empate, pedir para voltar a jogada ou desistir.
    .label = Jogue

help-learn =
    {"**"}Aprenda**
    `/mancala learn` uma lição de dois minutos
    `/mancala rules` Mancala, Oware, Togyzkumalak e mais
    `/mancala study` qualquer posição ou partida, jogada a jogada
    `/mancala train` seus próprios erros, como exercícios
    `/mancala house-rules` invente suas regras
    .label = Aprenda

help-climb =
    {"**"}Suba no ranking**
    `/mancala tournament` sua próxima partida e a classificação
    `/mancala leaderboard` o ranking deste servidor
    `/mancala profile` rating e retrospecto
    `/mancala history` reveja e analise partidas antigas
    `/mancala settings` idioma, lembretes, seus dados
    .label = Suba no ranking

help-moderator =
    {"**"}Modere**
    `/mancala-admin tournament` cria um torneio automático
    `/mancala-admin leaderboard` posta um ranking sempre atualizado
    `/mancala-admin puzzle` posta o problema aqui todo dia
    `/mancala-admin abort` interrompe uma partida
    `/mancala-admin void` anula resultados
    `/mancala-admin unrank` tira alguém do ranking
    `/mancala-admin season` inicia uma nova temporada
    `/mancala-admin rules` define as regras padrão
    `/mancala-admin language` define o idioma do servidor
    `/mancala-admin erase` apaga os dados do servidor
    .label = Modere

## When something has gone wrong

database-failed = Não consegui acessar meus registros, então nada mudou. Tente de novo daqui a pouco.
broke = Algo deu errado do meu lado. Sua partida está a salvo; tente de novo.
no-files = O Discord não aceita arquivos meus aqui. Tente em outro servidor ou em uma mensagem direta comigo.
was-slow = Desculpe a demora. Aí vai.
too-slow-for-a-form = Demorei demais para abrir o formulário. Aperte de novo.

## Refusals

refusal-unreadable = Não reconheço isso. `/mancala board` traz sua partida, e `/mancala help` mostra o resto.
refusal-no-such-game = Não tenho registro dessa partida. `/mancala challenge` começa uma nova.
refusal-damaged = Meu registro dessa partida está danificado, então não dá para mostrá-la nem continuar. `/mancala challenge` começa uma nova.
refusal-busy = Estou com muito trabalho agora, e nada mudou. Tente de novo daqui a pouco.
refusal-too-much-at-once = Você pediu muita coisa de uma vez, então deixei esta de fora. Tente de novo quando as outras forem respondidas.
refusal-too-many-files = Acabei de enviar muitos arquivos grandes para você. Tente de novo em alguns minutos.
refusal-in-hand = Já estou cuidando disso. A resposta ao seu primeiro toque está a caminho.
refusal-challenged-self = Você não pode se desafiar. Indique alguém, deixe `opponent` vazio para um desafio aberto ou experimente `/mancala computer`.
refusal-challenged-bot = Outros bots não conseguem apertar meus botões. Indique uma pessoa ou experimente `/mancala computer`.
refusal-own-challenge = Este desafio é seu. Espere uma resposta, ou aperte Editar para mudá-lo ou retirá-lo.
refusal-not-your-challenge = Este desafio é para outra pessoa. Crie o seu com `/mancala challenge`.
refusal-not-challenger = Só quem fez o desafio pode retirá-lo ou mudar as condições.
refusal-open-to-all = Este desafio está aberto a qualquer pessoa, então não é preciso recusar.
refusal-just-challenged = Você acabou de fazer esse desafio, e ele continua aberto.
refusal-just-started = Você acabou de começar essa partida. `/mancala board` a mostra.
refusal-hidden = Aqui o Discord mostraria isto só para você, e ninguém mais veria. Tente em um canal onde você possa postar e usar aplicativos externos, ou em uma mensagem direta com a outra pessoa.
refusal-too-many-challenges = Você atingiu o limite de { $most } desafios abertos. Retire um primeiro.
refusal-too-many-games = Você atingiu o limite de { $most } partidas em andamento. Termine uma primeiro; `/mancala board` lista todas.
refusal-challenger-too-busy = Quem fez o desafio atingiu o limite de { $most } partidas em andamento. Tente de novo quando uma terminar.
refusal-spectator = Você está assistindo a esta partida. Comece a sua com `/mancala challenge`.
refusal-not-your-turn = Ainda não é sua vez.
refusal-your-move = É a sua vez, então escolha uma casa. Isso confirma sua presença.
refusal-forfeited = Você perdeu esta partida por W.O. `/mancala tournament` mostra o que vem a seguir.
refusal-moved-on = A partida já avançou, então esse botão não mudou nada. O tabuleiro mostra como ela está.
refusal-game-over = Essa partida já terminou.
refusal-game-not-over = Isso é só para partidas encerradas.
refusal-not-a-number = "{ $typed }" não é um número de sementes. Escreva em algarismos, como 3.
refusal-no-open-games = Você não tem partida em andamento aqui. Comece uma com `/mancala challenge` ou `/mancala computer`.
refusal-brought-already = Você já mudou o tabuleiro de lugar neste turno, e o relógio do outro lado está correndo. Poderá mudar de novo depois que a pessoa jogar.
refusal-no-hints = Só há dicas em partidas contra o computador.
refusal-no-moves-yet = Ainda não houve nenhuma jogada.
refusal-own-offer = Essa proposta é sua. Espere uma resposta ou aperte Recusar para retirá-la.
refusal-offer-pending = Já há uma proposta no tabuleiro. Ela precisa de resposta primeiro.
refusal-offered-already = Você já fez uma proposta nesta posição. Poderá fazer outra após a próxima jogada.
refusal-offers-used-up = Você já teve { $most } propostas não aceitas, que é o limite por partida.
refusal-nothing-to-take-back = Você ainda não jogou, então não há jogada para voltar.
refusal-rematch-offered = Já foi proposta uma revanche. Procure por ela abaixo ou use `/mancala challenge`.
refusal-rematch-begun = Essa revanche já começou. `/mancala board` mostra suas partidas, e `/mancala challenge` começa outra.
refusal-rematch-there = Não posso publicar onde essa partida foi jogada. Peça a revanche no tabuleiro de lá.
rematch-posting = Vou publicar sua revanche em { $channel }.
refusal-shared-already = O replay desta partida já foi compartilhado.
refusal-opponent-gone = A outra pessoa não está mais nos meus registros. `/mancala challenge` começa uma nova partida.
refusal-no-random-start = Essas regras não têm início aleatório. Deixe `start` de fora ou escolha outro jogo.
refusal-no-level-start = Tabuleiros equilibrados só estão provados para `mancala` e `kalah`, no tamanho normal.
refusal-large-handicap = Neste jogo, o maior `handicap` é { $most }, para qualquer lado.
refusal-needs-server = Isso só funciona em um servidor que adicionou o bot. Você ainda pode jogar partidas amistosas aqui.
refusal-bot-missing = Este servidor tem meus comandos, mas não o bot, então não consigo enviar lembretes, atualizar um tabuleiro por conta própria, organizar torneios nem postar o problema do dia. Quem tem a permissão Gerenciar servidor pode adicionar o bot: <{ $link }>
refusal-not-moderator = Isso é para a moderação: exige a permissão Gerenciar servidor.
refusal-not-host = Isso é para organizadores e moderadores: exige a permissão Gerenciar eventos ou Gerenciar servidor.
refusal-no-such-entrant = Essa pessoa não está neste torneio.
refusal-removed = Um organizador removeu você deste torneio.
refusal-not-author = Só quem criou essas regras ou a moderação pode alterá-las ou removê-las.
refusal-default-rules = Essas regras são o padrão deste servidor, então só a moderação pode alterá-las. Você pode salvar as suas com outro nome.
rules-bad-row = "{ $typed }" não é uma fileira. Escreva de 1 a 20 números de 0 a 12, nem todos zero, como row=1,2,3,4,5,6.
rules-row-and-size = Informe row, ou então bowls e seeds: uma fileira desigual tem seus próprios números.
rules-bad-code = "{ $typed }" não é um código completo. Copie de novo.
refusal-bad-name = O nome precisa ter de 1 a { $most } caracteres. Aperte Salvar para tentar outro.
refusal-name-is-rules = Esse nome já é entendido como regras. Aperte Salvar para tentar outro.
refusal-name-taken = Este servidor já tem regras com esse nome. Aperte Salvar para tentar outro.
refusal-too-many-house-rules = Este servidor atingiu o limite de { $most } conjuntos de regras salvos. Remova um primeiro.
refusal-nothing-to-void = Não há resultado ranqueado para anular.
refusal-nobody-ranked = Não encontrei ninguém assim no ranking.
refusal-unfinished = Comecei, mas perdi o acesso aos meus registros. Termino por conta própria quando ele voltar.
refusal-study-gone = Esse tabuleiro de estudo expirou, como acontece após uma semana sem uso. Abra outro com `/mancala study` ou Análise.
refusal-still-playing = Essa posição é de uma partida que você está jogando contra uma pessoa. Estude-a quando a partida terminar.
refusal-still-puzzling = Isso entregaria a solução de um problema que você não terminou. O de hoje está em `/mancala puzzle`.
refusal-other-line = Você tentou outra linha desde então. Peça de novo no tabuleiro de estudo.
refusal-exercise-gone = Não tenho mais esse exercício. `/mancala train` abre outro.
refusal-no-clear-mistake = Olhando melhor, não acho nessa partida nenhum erro claro seu para tentar agora.
refusal-no-best-move = Ali nenhuma jogada é claramente melhor que outra, então não há o que achar.
refusal-position-shared = Você já compartilhou essa posição aqui.
refusal-share-gone = Essa posição não aceita mais respostas.
refusal-channel-has-crowd = A galera já está jogando neste canal: { $link }
refusal-no-such-vote = Não posso usar "{ $typed }" em `vote`. Dê um tempo com a unidade, de `15s` a `1d`, como `30s` ou `5m`.
refusal-teams-have-no-level = Com `teams` o computador não joga, então deixe `level` de fora.
refusal-vote-closed = Essa votação já fechou, então este voto não conta. O tabuleiro mostra a próxima em alguns segundos.
refusal-other-team = Você está no outro time. Poderá votar na vez dele.
refusal-not-starter = Só quem começou esta partida, ou um moderador, pode pará-la.
refusal-crowd-is-playing = Essa posição é de uma partida que a galera está jogando. Estude-a quando terminar.
refusal-no-more-puzzles = Você já tentou todos os problemas de treino. Amanhã sai um novo problema do dia.
refusal-puzzle-shared = Você já compartilhou este resultado.
refusal-card-shared = Estas regras já foram compartilhadas aqui nos últimos dez minutos.
refusal-no-such-zone = Não conheço o fuso horário "{ $typed }". Escreva uma cidade grande perto de você, uma diferença como `UTC+1` ou a hora que o seu relógio marca agora.
refusal-which-zone = "{ $typed }" não basta para definir o fuso horário. Informe em `zone`: { $choices }.
refusal-cannot-post = Não consigo postar tabuleiros aqui por conta própria. Preciso de Ver canal, Enviar mensagens e Anexar arquivos, e de um lugar que não seja um tópico privado.
refusal-no-such-time = Não entendi "{ $typed }" como horário. Escreva algo como `90m`, `20:00` ou "sexta às 20h", ou cole um timestamp do Discord.
refusal-time-too-far = Esse horário está longe demais. O máximo, em dias, é { $most }.
refusal-which-time = Nada foi postado. Use o comando de novo, com o horário desejado em `starts`.
doubt-wait-or-clock = Isso é uma espera ou um horário?
doubt-date = Essa data tem duas leituras. Qual é o dia e qual é o mês?
doubt-zone = Vários fusos horários têm esse nome. Qual você quer?
doubt-span = São dois horários, e só preciso do início. Quando é?
doubt-half-of-day = É antes ou depois do meio-dia?
doubt-hour = A que horas? Informe o horário completo.
doubt-night = É a noite anterior a esse dia ou a seguinte?
doubt-week = É nesta semana ou na próxima?
doubt-weekday = Essa data cai em outro dia da semana. Qual você quer?
doubt-clocks-change = Os relógios mudam nessa hora, então ela é pulada ou se repete. Qual você quer?
doubt-past = Esse horário já passou. Quando você quer começar?
refusal-long-tournament-name = O nome de um torneio tem no máximo { $most } caracteres.
refusal-too-many-tournaments = Este servidor atingiu o limite de { $most } torneios abertos. Cancele um primeiro.
refusal-no-tournament = Não encontrei nenhum torneio aqui. A moderação pode criar um com `/mancala-admin tournament`.
refusal-tournament-over = Esse torneio já terminou.
refusal-tournament-full = Esse torneio atingiu o limite de { $most } participantes.
refusal-last-round = A última rodada já começou, então não dá mais para entrar.
refusal-field-closed = Este formato não aceita novos participantes depois do início.
refusal-knocked-out = Você está fora deste torneio.
refusal-rounds-are-fixed = `rounds` é para torneios suíços. Nos outros formatos, isso depende do número de participantes.
refusal-arena-options = Uma arena exige um `pace` rápido, como `blitz` ou `10+5`, e não tem `rounds`, `games` nem `pause`.
refusal-minutes-of-arena = Só uma arena tem `minutes`.
refusal-cannot-mention = Você não poderia mencionar esse cargo, ou ele é o de todo mundo, então nada foi postado.
refusal-bot-cannot-mention = Eu não conseguiria notificar esse cargo, então nada foi postado. Deixe qualquer pessoa mencioná-lo, ou me deixe mencionar todos os cargos aqui.
refusal-too-late-to-leave = Você já jogou nesta partida, então só pode desistir dela. Dá para sair antes da sua primeira jogada na próxima.
refusal-no-such-pace = Não entendi "{ $typed }" como relógio. Escreva `blitz`, `live`, `daily` ou `relaxed`; minutos mais segundos, de `1+0` a `180+180`; ou dias por jogada, de `1d` a `14d`.
refusal-which-pace = "{ $typed }" não diz se são minutos ou dias. Informe o relógio completo em `pace`: { $choices }.
refusal-not-entered = Você não está neste torneio, então nada mudou.
refusal-too-few-to-start = São necessárias duas pessoas para começar.
refusal-no-take-backs = Em torneio, não é possível voltar jogadas.
refusal-not-beaten = Isso é para quem não consegue mais alcançar. Para desistir, toque em Mais.
refusal-no-such-season = Este servidor não tem essa temporada.

illegal-game-over = Jogada inválida: a partida já terminou.
illegal-no-such-bowl = Jogada inválida: este tabuleiro não tem a cova { $bowl }.
illegal-empty-bowl = Jogada inválida: a cova { $bowl } está vazia.
illegal-must-feed = Jogada inválida: a outra fileira está vazia, então é preciso chegar até ela.
illegal-must-leave-seed = Jogada inválida: a outra fileira está vazia, então é preciso deixar uma semente nela.
illegal-no-reserve = Jogada inválida: só no Azigo há uma reserva de onde semear.
illegal-empty-reserve = Jogada inválida: a reserva está vazia.
illegal-reserve-holds = Jogada inválida: semeie pelo menos 1 semente e no máximo o que há na reserva ({ $seeds }).

rules-blank = Indique as regras: { $choices }.
rules-unknown = Não há regras chamadas "{ $typed }"; tente { $choices }.
rules-unknown-setting = { $game } não tem a opção "{ $typed }"; tente { $choices }.
rules-no-value = "{ $typed }" precisa ser uma opção com seu valor, como bowls=8.
rules-not-between = { $setting } pode ser um número de { $least } a { $most }, não "{ $typed }".
rules-not-even = { $setting } pode ser um número par de { $least } a { $most }, não "{ $typed }".
rules-not-among = { $setting } pode ser { $choices }, não "{ $typed }".
rules-twice = { $setting } aparece duas vezes, com valores diferentes.

## The commands' descriptions, and their options'. Each is at most 100 characters.

option-rules = Um jogo, um nome salvo aqui ou regras como: kalah seeds=6
option-bowls = Covas em cada fileira
option-seeds = Sementes em cada cova no início
option-start = O tabuleiro inicial: padrão, aleatório ou equilibrado
option-handicap = Sementes para o lado oposto; negativo, para o seu
option-pace = O relógio, como blitz, 7+3 ou 3d; por padrão, uma semana por jogada
option-zone = Uma cidade, UTC+1 ou a hora no seu relógio agora; por padrão, o fuso do servidor
option-whose = De quem; por padrão, o seu
choice-pace = { $name ->
    [blitz] blitz: { $pace }
    [live] ao vivo: { $pace }
    [daily] diário: { $pace }
   *[relaxed] tranquilo: { $pace }
}
choice-first = { $first ->
    [me] eu
    [opponent] oponente
   *[random] sorteio
}

command-mancala = Jogue mancala
command-on-member = Desafiar para mancala
command-mancala-play = Comece aqui: suas partidas, desafios abertos, amigos ou o computador
command-mancala-find = Encontre um adversário do seu nível, de qualquer servidor
    .rules = Qualquer jogo ranqueado
    .pace = O relógio; por padrão, um dia por jogada
command-mancala-challenge = Desafie alguém, ou quem topar
    .start = { option-start }
    .handicap = { option-handicap }
    .opponent = Contra quem jogar; se ficar em branco, qualquer pessoa pode aceitar
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .rated = Se conta para o ranking; por padrão, sim
    .first = Quem começa; escolher alguém torna a partida amistosa
    .games = Jogue um confronto com esse número de partidas, alternando os lados
command-mancala-computer = Jogue contra o computador, do iniciante ao perfeito
    .start = { option-start }
    .handicap = { option-handicap }
    .level = O nível dele; por padrão, fácil
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .first = Quem começa; por padrão, você
command-mancala-crowd = O canal inteiro vota em cada jogada
    .rules = { option-rules }
    .level = O nível dele; por padrão, fácil
    .teams = Dois times se enfrentam, sem o computador
    .vote = Quanto dura cada votação, de 15s a 1d; dois minutos se omitido
command-mancala-board = Traga sua partida para o fim deste canal
command-mancala-puzzle = Ache a jogada que vence: uma posição nova por dia
    .rules = Mancala, Azigo, Oware ou Togyzkumalak; se omitido, o jogo do servidor
command-mancala-train = Tente de novo onde você errou nas suas partidas
    .rules = { option-rules }
command-mancala-tournament = Veja sua próxima partida do torneio e a classificação
command-mancala-leaderboard = Veja o ranking deste servidor
command-mancala-profile = Veja o rating, o gráfico e o retrospecto de alguém
    .player = { option-whose }
command-mancala-history = Abra o histórico de partidas, para rever e analisar
    .player = { option-whose }
command-mancala-study = Percorra uma partida ou posição e veja quanto vale cada jogada
    .rules = { option-rules }
    .position = De onde começar, como: 4,4,4,4,4,4/4,4,0,5,5,5 0/1 south
    .moves = Jogadas em qualquer notação, como: C F A, ou FfBe, ou 1. 87 87
    .file = Um registro para abrir: .ogn de Oware, ou Togyzkumalak como no PlayOK
command-mancala-rules = Leia as regras de qualquer jogo
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-learn = Aprenda a jogar em dois minutos
    .rules = { option-rules }
command-mancala-house-rules = Invente regras e salve-as neste servidor
    .rules = { option-rules }
command-mancala-settings = Seu idioma, lembretes, o tabuleiro em texto e seus dados
command-mancala-help = Veja o que o bot sabe fazer

command-mancala-admin = Modere o mancala neste servidor
command-mancala-admin-tournament = Organize um torneio neste canal
    .minutes = Quanto dura uma arena; 45 se omitido
    .start = { option-start }
    .name = O nome do torneio
    .rules = { option-rules }
    .pace = O relógio, como 7+3 ou 3d; por padrão, blitz
    .starts = Ex.: em 2 horas, 20:00, sexta 20h; por padrão, em 15 minutos, ou em um dia se o ritmo for lento
    .rounds = Quantas rodadas no suíço; por padrão, o bastante para o número de participantes
    .games = Partidas por confronto; por padrão, 2, trocando de lado
    .weekly = Se deve se repetir toda semana
    .zone = { option-zone }
    .format = Por padrão, suíço
    .pause = Um intervalo entre rodadas; por padrão, nenhum
    .role = Um cargo para mencionar no anúncio
command-mancala-admin-leaderboard = Poste neste canal um ranking que se atualiza sozinho
command-mancala-admin-puzzle = Poste o problema do dia neste canal diariamente, ou desative a postagem
    .hour = A hora do dia; por padrão, 9
    .zone = { option-zone }
command-mancala-admin-abort = Interrompa uma partida, sem resultado
    .player = Listar só as partidas desta pessoa
command-mancala-admin-void = Anule um resultado, ou todos os de alguém, e corrija os ratings
    .player = Listar só os resultados desta pessoa
command-mancala-admin-unrank = Tire alguém do ranking, mantendo os resultados
    .player = Quem; se ficar em branco, escolha no topo da tabela
command-mancala-admin-season = Inicie uma nova temporada
command-mancala-admin-rules = Veja ou defina as regras padrão dos desafios
    .start = { option-start }
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-admin-language = Escolha o idioma dos tabuleiros, tabelas e avisos neste servidor
command-mancala-admin-erase = Apague tudo o que está guardado deste servidor

## Bao and Ô ăn quan

game-bao = Bao
    .blurb = o jogo suaíli de quatro fileiras
game-kujifunza = Bao la Kujifunza
    .blurb = Bao para aprendizes, com todas as sementes no tabuleiro (sem rating)
game-o-an-quan = Ô ăn quan
    .blurb = o jogo vietnamita: semeie para qualquer lado e capture os mandarins
setting-young =
    .meaning = { $value ->
        [taken] um mandarim pode ser capturado com qualquer número de sementes
       *[spared] um mandarim com menos de cinco sementes é poupado
    }
rules-no-settings = { $game } não tem configurações para mudar.
# On a button, after the bowl's name and an arrow. Keep them short.
way = { $way ->
    [left] esquerda
    [right] direita
    [left-end] ponta esq.
   *[right-end] ponta dir.
}
way-stop = parar na casa
way-safari = seguir da casa
way-menu = Escolha uma cova e um sentido
# $steps is a chain of bowls, such as "A7 → B5 → a4 (−3)".
way-route = Etapa por etapa: { $steps }.
bao-task = { $task ->
    [add-capture] Ponha uma semente da reserva e capture.
    [add-choose] Ponha uma semente da reserva e capture. Escolha de que ponta semear as capturadas.
    [add] Não há captura possível: ponha uma semente da reserva e semeie essa cova.
    [capture] Há uma captura possível, então ela é obrigatória.
   *[sow] Não há captura possível: semeie uma cova para qualquer lado.
}
house-lost = { $name } ficou sem a casa.
came-home = A jogada parou na casa.
blocked = A cova { $bowl } está bloqueada por uma jogada.
mandarin-taken = Isso inclui um mandarim, que vale 10.
mandarin-young = O mandarim tem menos de cinco sementes, então é poupado.
refilled = { $name } paga 5 para reabastecer a fileira vazia.
finish-empty-front = { $name } não tem sementes na fileira da frente.
finish-no-move = { $name } não tem jogada.
finish-empty-ends = As duas pontas estão vazias.
finish-cannot-refill = { $name } está com a fileira vazia, e os depósitos não têm sementes suficientes para reabastecê-la.
description-houses = Casas: { $bowls }.
description-ends = Ponta esquerda { $left }, ponta direita { $right }. M é um mandarim.
illegal-needs-way = Jogada inválida: neste jogo é preciso indicar o sentido, como `C>` ou `A7<`.
illegal-no-way = Jogada inválida: neste jogo não existe esse sentido.
illegal-must-capture = Jogada inválida: há uma captura possível, então é preciso capturar.
illegal-not-allowed = Jogada inválida: ela não está entre as permitidas.
record-which-way = Essa cova pode ser jogada nos dois sentidos, então acrescente `<` ou `>`.
position-bao-shape = Uma posição de Bao traz quatro fileiras de oito, as reservas, as casas, a cova bloqueada e quem joga. Ela termina como `22/22 H/H - south`.
position-other-board = Essa posição é do tabuleiro de outro jogo. Indique qual em `rules`.
position-unreachable = Nenhuma partida com estas regras chega a essas reservas, casas, cova bloqueada e sementes.
refusal-no-handicap = Este jogo não se vence por sementes, então não tem `handicap`.
start-bao = Cada lado tem uma fileira da frente (A) e uma de trás (B), de oito covas, numeradas a partir da sua esquerda. As covas 5, 6 e 7 da frente começam com 6, 2 e 2 sementes, e cada reserva, com 22.
start-kujifunza = Cada lado tem uma fileira da frente (A) e uma de trás (B), de oito covas, numeradas a partir da sua esquerda. Cada cova começa com duas sementes.
start-o-an-quan = Duas fileiras de cinco covas, com cinco sementes por cova, formam um anel com duas pontas. Cada ponta começa com um mandarim, que vale dez sementes e nunca é semeado.
print-start-ways = Ponha em cada cova o número de sementes escrito nela.
print-start-ring = M é um mandarim: use uma pedra grande. Guarde ao seu lado o que capturar.
# Each of these is a step of the lesson. Its rule is also on the rules page.
ways-sow = Semear
    .rule = Esvazie uma cova com duas ou mais e semeie em volta das suas duas fileiras, para qualquer lado, uma semente por cova.
    .task = Você tem as duas fileiras de baixo. **Semeie fazendo a curva, até a fileira de trás.**
ways-relay = Seguir semeando
    .rule = Se a última semente cair entre outras, pegue todas e siga semeando, até que a última fique sozinha.
    .task = **Ache a jogada que segue semeando.**
ways-capture = Capturar
    .rule = Se você começar semeando até 15 e a última cair numa cova ocupada da frente, oposta a sementes, capture-as. Isso é obrigatório, e as etapas seguintes também podem capturar. Qualquer outra jogada é uma **takasa**: nunca captura e, se possível, começa na fileira da frente.
    .task = **Capture as cinco sementes.**
ways-kimbi = As pontas
    .rule = Semeie as capturadas pela sua fileira da frente, a partir de uma ponta: a esquerda após capturar na cova 1 ou 2, a direita na 7 ou 8 e, nas demais, a que mantém o seu sentido.
    .task = **Capture de modo que as sementes entrem pela ponta direita.**
ways-win = Vencer
    .rule = Você perde se ficar com a fileira da frente vazia ou sem jogada. Se a única cova ocupada da frente for a de uma ponta, ela é semeada para dentro.
    .task = **Esvazie a fileira da frente adversária em uma jogada.**
ways-namua = A reserva
    .rule = No jogo completo, enquanto durar a sua reserva, comece cada jogada pondo uma semente dela numa cova ocupada da frente. Se puder, escolha uma oposta a sementes e capture-as; nas covas 3 a 6, escolha também a ponta.
    .task = **Capture e semeie a partir da ponta direita.**
ways-takasa = Sem captura
    .rule = Se nenhuma for oposta a sementes, ponha a semente e semeie essa cova. Sem casa, escolha uma cova com duas ou mais, se puder.
    .task = **Semeie para a direita.**
ways-house = A casa
    .rule = A cova quadrada é a sua **casa** até ser esvaziada, ou até uma captura depois de esgotadas as reservas. Até lá, com seis ou mais, ela detém uma takasa, e uma jogada de captura pode parar ali ou seguir. Ela só inicia uma takasa se estiver sozinha, e então semeia apenas duas.
    .task = **Capture e mantenha a sua casa.**
ways-takasia = Bloquear uma cova
    .rule = Sem reserva, uma takasa que ameaça uma só cova e não permite captura a **bloqueia** por uma jogada: ela não pode ser esvaziada, e a etapa que acaba nela para. Não se bloqueia uma casa, nem a única cova da frente com sementes, ou com duas ou mais.
    .task = **Bloqueie a4.**
ways-ring = Semear
    .rule = Semeie uma das suas covas em volta do anel, para qualquer lado. Se o lugar seguinte for uma cova com sementes, siga semeando com elas. Se for uma ponta que não está vazia, pare.
    .task = Você tem a fileira de baixo. **Ache a jogada que segue semeando.**
ways-beyond = Capturar
    .rule = Se o lugar seguinte estiver vazio, capture o que houver logo depois. Repita enquanto vierem um lugar vazio e um cheio.
    .task = **Capture quatro sementes.**
ways-mandarin = Os mandarins
    .rule = Uma ponta é capturada com o seu mandarim, que vale dez.
    .task = **Capture um mandarim.**
ways-ends = O fim
    .rule = Se a sua fileira estiver vazia, pague cinco para pôr uma semente em cada cova, a crédito se preciso. A partida acaba quando as duas pontas ficam vazias, ou quando os dois depósitos juntos não podem pagar. Cada lado então recolhe a sua fileira, e vence o depósito mais cheio.
    .task = **Encerre a partida e vença.**
bao-notation = `A7<*` é a cova 7 da frente, para a esquerda de quem joga, como takasa. As análises contam a vantagem em sementes de cada lado, e uma partida ganha como 64.
origin-bao = O Bao vem da costa suaíli e de Zanzibar. Fugimos da tradição em dois pontos: uma jogada de mais de 500 etapas é inválida, e uma posição repetida dá empate. Seus jogadores chamam a fase com reserva de **namua**, a seguinte de **mtaji**, cada ponta de **kichwa**, e seguir a partir da casa de **safari** (+).
origin-kujifunza = É assim que se aprende o Bao. O limite de 500 etapas e o empate por repetição são nossos. Quem começa pode forçar a vitória, por isso o jogo não tem rating.
origin-o-an-quan = O Ô ăn quan é vietnamita. Jogamos uma só rodada, sem vender campos, e paramos se uma posição se repetir. Em `C>`, a seta aponta para E.
