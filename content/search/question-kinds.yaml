# The kinds of thing that people ask about a treatment. Search reads FAQs and queries for these,
# and puts first the answer that shares both the treatment and the kind.
#
# Three dots allow a few other words between, and a slash means "or".

who-can:
  phrases: who should/can/cannot/cant not/avoid/wait/postpone/skip, who shouldnt/cant/cannot,
    who can get/have/take/use, who is ... for, candidate, good candidate/fit, contraindication,
    contraindicated, eligible, eligibility, qualify, suitable, not allowed,
    can ... if i have/take/am/use, can ... if im, ok/okay/safe ... if i have/take/am/use,
    ok/okay/safe ... if im, reason ... not/cant/cannot/shouldnt, ok/okay/safe/fine with

side-effects:
  phrases: side effect/affect, sideeffect, risk, risky, unsafe, dangerous, danger, harmful,
    complication, adverse, go/goes/gone/went wrong, bad for, downside, reaction, is ... normal,
    cons, botched, make ... worse, feel/felt ... sick/ill/awful/terrible/weird,
    make/made me sick/ill/tired, toxic, poisonous, symptom from/of/on, long term effect

pain:
  phrases: hurt, pain, painful, painless, sting, ouch, uncomfortable, discomfort, feel like,
    how bad, how much ... hurt/pain

preparation:
  phrases: prepare, prep, preparation, get ready, pre care/treatment/op, precare, pretreatment,
    do/avoid/stop/know before, before ... appointment/appt/session, beforehand,
    what to avoid/do/stop/skip ... before/ahead, avoid/stop/skip/quit/pause ... before/prior/ahead,
    day/night/week/morning before, get started on/with

aftercare:
  phrases: aftercare, after care, post care/treatment/op/procedure, postcare,
    do/avoid after/afterward, care ... after, what to avoid, dos and donts, restriction,
    avoid ... after, instructions/rules after, how long/soon/many ... after ... can/until/before,
    when can ... after, how much protein/water/food, how much ... eat/drink

downtime:
  phrases: downtime, down time, recovery, recover, heal, healing time, time/day off, off work,
    miss work, back/return to work, go to work,
    how long ... recovery/recover/heal/downtime/swelling/redness/red/bruise/peeling,
    how long ... swelling/redness/bruise/peeling last, how long ... take to heal/recover,
    how much downtime/swelling/recovery, back/return to office/school/normal/activities,
    how long ... off, how much time off, how much time ... recover/heal, out in public, can i work,
    look normal, how many days ... normal/red/swelling/peeling/bruise/off/heal/recover, presentable

results:
  phrases: how long/soon/fast/quickly ... work/kick/result/show/see/notice/settle/improve,
    how long ... take to work/kick/show/see/notice/settle/improve, how long ... take effect,
    when ... see/notice/show/work/kick/settle, when ... see/expect ... result,
    how soon/fast/quickly, how much weight, kick in, take effect, see result, result, onset,
    start working, timeline, not/isnt/didnt/hasnt work, nothing ... changed/happened/happening,
    no change/difference, right away, immediate, immediately, instant, how long until/till/til,
    how many days/weeks until/till/til, not/isnt/hasnt/havent losing/lost/moved/budged/changed,
    full effect, when will/does/do ... better/improve/help/start,
    how long before ... better/improve, set in, peak, how long ... set/peak/start,
    not doing anything, not ... yet, didnt take, average ... loss, not/isnt getting better,
    not/isnt improving/helping, make a difference, how many days/weeks before ... show/work/kick/see,
    feel/felt/notice nothing

duration:
  phrases: how long ... last/stay/hold/good, how long ... result last, how long ... wear off,
    result last, when ... wear off, wear off, duration, permanent, permanently, forever, longevity,
    long lasting, how many months/years, how many days/weeks ... last,
    how long until/till/til/before ... wear/fade/redo/dissolve, go/goes away on its own,
    gone/faded in/after/already, if/when/once/after i/you stop/quit, lifespan, life span,
    staying power, how long ... come/comes/grow back, going/coming off, for life, rest of life,
    stick around, how long ... result ... stick/stay/hold

how-often:
  phrases: how often/frequently, how many ... session/treatment/appointment/visit/time/round,
    frequency, number of session/treatment, how far apart, maintenance, touch up, touchup, upkeep,
    weekly or monthly, once a week/month/year, every week/month,
    how long between session/treatment/appointment/visit, how early/soon can ... more/again/another,
    when ... redo/repeat, times a week/month/year, time/weeks/months between,
    how soon ... redo/repeat

visit-length:
  phrases: how long ... appointment/appt/session/visit/procedure,
    how long ... appointment/appt/session/visit/procedure take/last, how long ... take,
    appointment/session/visit length, how many minutes, how much time, in and out,
    how long ... be there, appointment/session/visit/treatment duration

cost:
  phrases: how much, how much ... cost/charge, how much is/are/for, cost, price, pricing, pricey,
    expensive, cheap, cheapest, afford, affordable, fee, charge, rate, quote, per unit/syringe,
    ballpark, break bank, what/whats ... go for, what do/does ... run,
    how much would/will ... be, run me, set me back

comparison:
  phrases: vs, versus, difference, difference between, compare, comparison, better than, same as,
    same thing, which is better, should i choose, instead of, different from/than,
    stronger/safer/cheaper than, stronger, best brand

evidence:
  phrases: success rate, does/do ... really/actually work, does/will ... work, worth it, effective, evidence,
    research, proven, legit, scam, studies

overview:
  phrases: how does/do ... work, how it works, what happens during/at/in, what to expect,
    tell me about, explain, info, information about/on, benefit, definition, what ... involve

who-treats:
  phrases: who does/performs/injects/administers/gives,
    who will/would ... do/doing/perform/inject/treat, who is/are doing/injecting

amount:
  phrases: how much ... need, how many unit/syringe/ml

combining:
  phrases: combine, combination, together, stack, same visit/appointment/session, at same time,
    at once, in one day/visit/appointment/session, and/with ... same day/week,
    how long between ... and, wait between, two/multiple/several treatments/services/procedures,
    at one appointment/visit/session
