from django.urls import path, register_converter

from .web import errors
from .web.converters import DayConverter, SeedConverter
from .web.daily import views as daily
from .web.learn import views as learn
from .web.review import views as review
from .web.rivals import views as rivals
from .web.rules import views as rules
from .web.scores import views as scores
from .web.setup import views as setup
from .web.stats import views as stats
from .web.table import views as table

register_converter(DayConverter, "day")
register_converter(SeedConverter, "seed")

urlpatterns = [
    path("", table.match, name="table"),
    path("deal/", table.new_deal, name="new-deal"),
    path("deal/<seed:seed>/", table.practice, name="deal"),
    path("daily/", daily.todays_deal, name="today"),
    path("daily/calendar/", daily.calendar, name="calendar"),
    path("daily/<day:day>/", daily.daily_deal, name="daily"),
    path("daily/<day:day>/fair/", daily.fair, name="daily-fair"),
    path("review/", review.whole_match, name="match-review"),
    path("review/<int:number>/", review.match_hand, name="review"),
    path("deal/<seed:seed>/review/", review.linked_hand, name="deal-review"),
    path("daily/<day:day>/review/", review.daily_hand, name="daily-review"),
    path("learn/", learn.home, name="learn"),
    path("learn/<slug:name>/", learn.lesson, name="lesson"),
    path("puzzles/", learn.home, {"at_puzzles": True}, name="puzzles"),
    path("puzzles/<int:number>/", learn.puzzle, name="puzzle"),
    path("deal/<seed:seed>/puzzle/", learn.mistake, name="mistake"),
    path("drills/bids/", table.new_deal, {"route": "bid-drill"}, name="new-bid-drill"),
    path("drills/bids/<seed:seed>/", learn.bid_drill, name="bid-drill"),
    path("drills/counting/", table.new_deal, {"route": "count-drill"}, name="new-count-drill"),
    path("drills/counting/<seed:seed>/", learn.count_drill, name="count-drill"),
    path("scores/", scores.scores, name="scores"),
    path("record.json", scores.record, name="record"),
    path("fair/", scores.fair, name="fair"),
    path("new/", setup.new_match, name="new"),
    path("rivals/", rivals.rivals, name="rivals"),
    path("rules/", rules.rules, name="rules"),
    path("stats/", stats.stats, name="stats"),
    path("resume/", errors.resume, name="resume"),
    path("healthz", errors.healthz, name="healthz"),
]
