# The words that make a mark, by language. Case and accents don't count, and a star stands for any
# ending. In Japanese, Korean and Chinese, a word is found inside a longer one.
#
# Marks by themselves:
#   gm                        a name for the GM, anywhere in a label
#   keeper, secret, private,
#   hidden, spoiler, draft    as those English words
#   prep                      a session's prep, in a name or a heading
#   signs                     a lock and its like, anywhere in a line
# Marks where the label says nothing else, since they are everyday words too:
#   title                     a name for the GM
#   office                    the same, but only with a word of `note`, `only` or `for`
#   closed                    a way to say “hidden”
#   plans                     prep, beside a `session`
# Marks in combination (see combinations.py):
#   players, show, not, keep, from, unaware, stop
# Words that add nothing to a mark:
#   note, only, for, glue, and onward, which points to the rest of a note
# And:
#   plain                     a phrase that only looks like one of the above
#   on, off                   a switch's values

English:
  gm: referee, referees, behind the screen, behind the curtain
  secret: classified, confidential, redacted, censored, hush hush, shh*
  hidden: >
    unrevealed, undisclosed, unpublished, unshared, to be revealed, players keep out,
    players stay out, what s really going on, what is really going on, what really happened
  prep: prep
  signs: "🔒, 🔐, 🔏, 🤫, 🤐, 🙈, 🚫, ⛔, 🕵, :lock:, :closed_lock_with_key:, :shushing_face:"
  title: >
    storyteller, storytellers, st, handler, handlers, director, mc, loremaster, lore master,
    master of ceremonies, gamekeeper, chronicler, facilitator, pj
  office: >
    narrator, narrators, judge, judges, warden, wardens, marshal, guide, overseer, seneschal,
    arbiter, author, admin, admins, staff, me, myself, self, my eyes, master, castellan, ref
  closed: >
    hide, conceal, concealed, restricted, internal, unlisted, withheld, embargoed, eyes only,
    off the record, offstage, backstage, behind the scenes, undiscovered, keep out, stay out,
    don t open, do not open, keep quiet
  plans: planning, preparation, preparations, plan, plans, planned, outline, upcoming, next, future
  session: session, sessions, episode, episodes
  players: player, players, pc, pcs, party, player characters, heroes, investigators, for the table
  show: >
    show, shown, share, shared, sharing, sharable, shareable, tell, told, reveal, revealed, know,
    knows, known, knowledge, aware, learn, learned, learnt, realise, realize, realised, realized,
    suspect, suspects, see, seen, read, publish, published, public, publication, visible,
    visibility, disclose, disclosed, discover, discovered, find out, found out, facing, idea, clue
  not: >
    not, no, non, never, cannot, don t, dont, doesn t, doesnt, isn t, aren t, haven t, hasn t,
    shouldn t, mustn t, can t, won t, none of
  keep: keep, kept, withhold, hiding
  from: from
  unaware: >
    unbeknownst, unbeknown, unknown to, unseen by, unaware, off limits, forbidden to, invisible to,
    stop here
  stop: stop reading, read no further, do not read on, don t read on, do not read further
  for: for
  glue: >
    a, all, aloud, allowed, an, and, any, anyone, anything, are, as, at, away, be, been, by, contain,
    contains, do, does, end, everything, has, have, heavy, here, if, is, it, let, line, major, minor,
    must, my, now, of, on, part, past, please, point, should, still, strictly, text, that, the,
    there, these, this, to, what, with, yet, you, your
  onward: >
    after, ahead, alert, below, beyond, follow, following, follows, further, onward, onwards, page,
    rest, warning, from here
  plain: >
    did not, could not, was not, were not, had not, had no, would not, never found, never knew,
    never learned, never learnt, never discovered, never told, never seen, non player character*,
    nonplayer character*, not know the party, t know the party, keep out of, stay out of, no one,
    not only, meal prep, food prep, spell prep
  "on": "true, yes, y, on, x, ✅, ✓, ✔, ☑"
  "off": "false, no, off, ❌, ✗, ✘, ☐"

German:
  gm: spielleit*, meister, meisterinfo*, meisterwissen, sl
  keeper: hüter
  secret: geheim*, vertraulich*
  private: privat, privates
  hidden: verborgen*, versteckt*, unveröffentlicht*
  draft: entwurf*
  prep: sitzungsvorbereitung*
  title: erzähler
  closed: intern, gesperrt
  plans: vorbereitung*, planung*
  session: sitzung*, spielabend*
  players: spieler, spielern, spielerin*, spielercharakter*, helden
  show: >
    zeigen, teilen, verraten, wissen, weiß, bekannt, sichtbar*, öffentlich*, veröffentlich*,
    vorlesen, lesen, enthüllt, freigegeben
  not: nicht, nichts, kein, keine, niemals
  keep: verbergen, verstecken, verschweigen
  from: vor
  stop: nicht weiterlesen
  note: hinweis, hinweise, notiz, notizen, anmerkung*, informationen
  only: nur
  for: für
  glue: der, die, das, den, dem, dies, davon, noch, ist, mit, ab, hier, bitte, dürfen, sollen
  onward: unten, folgt, folgen
  plain: nicht spieler charakter*
  "on": ja, wahr
  "off": nein, falsch, aus

French:
  gm: maître du jeu, maître de jeu, maître du donjon, meneur de jeu, au meneur, mj
  keeper: gardien
  secret: secrète, secrètes, confidentiel*
  private: privé, privés, privée*
  hidden: cachée*
  spoiler: divulgâch*
  draft: brouillon*
  title: conteur, meneur
  session: séance*
  players: joueur*, joueuse*, pjs
  show: montrer, partager, révél*, savent, savoir, connu*, publier, publié*, lire, dire
  not: ne, pas, jamais
  keep: cacher
  unaware: ignorent, à l insu, interdit aux
  note: remarque*
  only: seulement, uniquement, réservé*
  for: pour
  glue: le, la, les, l, au, aux, du, de, des, encore, ceci, cela
  onward: dessous
  plain: personnage* non joueur*
  "on": oui, vrai
  "off": non, faux

Spanish:
  gm: director* de* juego, narrador*, del máster, el máster, dj
  secret: secreto*, secreta, secretas, confidencial*
  private: privado*, privada*
  hidden: oculto*, oculta, ocultas, escondid*
  draft: borrador*
  plans: preparación
  session: sesión, sesiones
  players: jugador*
  show: mostrar, compartir, saben, público, pública, publicar, publicado, leer
  not: nunca
  keep: ocultar
  note: nota, notas
  only: solo
  for: para
  glue: los, las, el, lo, con, aún, todavía, esto
  onward: abajo
  plain: personaje* no jugador*
  "on": sí, verdadero
  "off": falso

Italian:
  gm: il master, solo master, narratore
  keeper: custode
  secret: segret*, riservato
  private: privata, privato, privati
  hidden: nascost*
  draft: bozza, bozze
  plans: preparazione
  session: sessione, sessioni
  players: giocator*
  show: mostrare, condividere, sanno, visibile, pubblic*, leggere
  keep: nascondere
  for: per
  glue: i, ai, il, da, ancora

Portuguese:
  gm: mestre
  keeper: guardião
  secret: segredo*
  draft: rascunho*
  plans: preparação
  session: sessão, sessões
  players: jogador*
  show: compartilhar, partilhar, sabem, visível
  not: não
  only: apenas, somente
  glue: os, aos, ainda
  plain: personage* não jogador*
  "on": sim
  "off": não

Polish:
  gm: mistrz* gry, mistrz* podziemi, mg
  keeper: strażnik*
  secret: sekret, sekrety, sekretn*, tajn*, tajemnic*, poufne
  private: prywatn*
  hidden: ukryt*
  spoiler: spoilery
  draft: szkic*
  plans: przygotowani*
  session: sesja, sesje, sesji
  players: gracz*
  show: pokaz*, wiedzą, widoczn*, publiczn*, ujawni*, udostępni*
  not: nie
  note: notatk*, uwag*, informacje
  only: tylko
  for: dla
  "on": tak
  "off": nie

Dutch:
  gm: spelleider*
  keeper: hoeder
  draft: kladversie
  plans: voorbereiding*
  session: sessie*
  players: speler, spelers
  show: tonen, delen, weten, zichtbaar, openbaar
  not: niet, geen
  note: notitie*
  only: alleen
  for: voor
  glue: dit, nog
  "off": nee

Swedish:
  gm: spelledar*
  keeper: väktare
  secret: hemlig*
  hidden: dold, dolda, dolt, gömd*
  draft: utkast
  plans: förberedelse*
  players: spelar*
  show: visa, visas, dela, vet, synlig*, offentlig*
  not: inte, ej
  note: anteckning*
  only: endast, bara

Norwegian and Danish:
  gm: spilleder*, spillleder*, spillmester*, spilmester*
  secret: hemmelig*, fortrolig*
  hidden: skjult*
  draft: udkast, kladd, kladde
  players: spiller, spillere*, spillerne*
  show: vises, deles, ved
  not: ikke
  note: notat, notater, noter
  only: kun
  "off": nei, nej

Finnish:
  gm: pelinjohtaj*, pelinvetäj*
  secret: salai*
  private: yksityi*
  hidden: piilotet*
  spoiler: juonipaljastu*
  draft: luonno*
  plans: valmistelu*
  session: pelikerta, pelikerrat
  players: pelaaj*
  show: näytä, näkyv*, julki*, tiedä, kerro
  not: ei, eivät, älä
  note: muistiinpano*
  only: vain
  "on": kyllä
  "off": ei

Czech:
  gm: pán* jeskyně, vypravěč*
  secret: tajemství
  private: soukrom*
  hidden: skryt*, neveřejn*
  draft: koncept
  plans: příprav*
  session: sezení
  players: hráč*
  show: viditeln*, veřejn*, sdílet, ukazovat
  not: není
  unaware: nevědí, neví, neukazovat, nesdílet
  note: poznámk*
  only: jen, pouze
  for: pro
  "on": ano
  "off": ne

Russian:
  gm: мастер, мастера, мастеру, мастерск*, ведущ*, гм, гма, дм, дма
  keeper: хранител*
  secret: секрет, секреты, секретн*, тайн*
  private: приватн*, личное
  hidden: скрыт*
  spoiler: спойлер*
  draft: черновик*
  plans: подготовк*
  session: сесси*
  players: игрок*
  show: показыва*, знают, видно, публик*, публичн*, рассказыва*, читать
  not: не, нельзя
  note: заметк*
  only: только
  for: для
  "on": да
  "off": нет

Japanese:
  gm: kp, ゲームマスター, ダンジョンマスター, マスター向け, マスター用, キーパー
  secret: 秘密, 秘匿, 機密, 極秘, シークレット, 部外秘
  hidden: 隠し
  spoiler: ネタバレ
  draft: 下書き
  session: セッション
  plans: 準備
  players: プレイヤー, pl
  show: 公開, 見せ, 閲覧, 知ら, 共有, 表示
  not: 非, 未, ない, 禁止, 不可
  note: 情報, メモ
  only: 専用, のみ
  for: 向け, 用
  glue: には, に, は, の
  "on": はい
  "off": いいえ

Korean:
  gm: 마스터, 키퍼
  keeper: 수호자
  secret: 비밀, 기밀
  hidden: 숨김, 숨겨진, 비공개, 미공개
  spoiler: 스포일러
  draft: 초안
  session: 세션
  plans: 준비
  players: 플레이어
  show: 공개, 공유, 열람, 보여주지
  not: 금지, 않, 마세요, 말 것
  unaware: 모르는, 모름
  note: 정보, 메모, 노트
  only: 전용
  glue: 에게, 가, 는
  "on": 예, 네
  "off": 아니오, 아니요

Chinese:
  gm: 主持人, 守秘人, 守密人, 地下城主
  secret: 机密, 保密
  private: 私密
  hidden: 隐藏, 隱藏
  spoiler: 剧透, 劇透
  draft: 草稿
  prep: 备团, 備團
  players: 玩家
  show: 公开, 知道, 可见, 可見, 看, 分享
  not: 不, 勿
  note: 笔记, 筆記, 信息, 資訊
  only: 仅, 僅, 专用, 專用
  glue: 的, 给, 給, 对, 對, 要, 请, 請
  plain: 非玩家角色
  "on": 是
  "off": 否
