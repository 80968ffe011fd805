from django.urls import path, register_converter

from .converters import DayConverter, SeedConverter
from .sittings.bid_drill import BidDrill
from .sittings.count_drill import CountDrill
from .sittings.daily import Daily
from .sittings.lesson import Lesson
from .sittings.match_sitting import MatchSitting
from .sittings.mistake_puzzle import MistakePuzzle
from .sittings.practice import Practice
from .views import days, errors, ladder, learning, new_match, pages, play, reviews

register_converter(DayConverter, "day")
register_converter(SeedConverter, "seed")

urlpatterns = [
    path("", play.table, {"kind": MatchSitting}, name="table"),
    path("daily/<day:day>/", play.table, {"kind": Daily}, name="daily"),
    path("deal/<seed:seed>/", play.table, {"kind": Practice}, name="deal"),
    path("deal/<seed:seed>/puzzle/", play.table, {"kind": MistakePuzzle}, name="mistake"),
    path("learn/<slug:name>/", play.table, {"kind": Lesson}, name="lesson"),
    path("puzzles/<int:number>/", learning.puzzle, name="puzzle"),
    path("drills/bids/<seed:seed>/", play.table, {"kind": BidDrill}, name="bid-drill"),
    path("drills/counting/<seed:seed>/", play.table, {"kind": CountDrill}, name="count-drill"),
    path("drills/bids/", pages.new_deal, {"route": "bid-drill"}, name="new-bid-drill"),
    path("drills/counting/", pages.new_deal, {"route": "count-drill"}, name="new-count-drill"),
    path("deal/", pages.new_deal, name="new-deal"),
    path("daily/", days.todays_deal, name="today"),
    path("daily/calendar/", days.calendar, name="calendar"),
    path("daily/<day:day>/fair/", days.fair, name="daily-fair"),
    path("deal/<seed:seed>/review/", reviews.linked_hand, name="deal-review"),
    path("review/<int:number>/", reviews.match_hand, name="review"),
    path("daily/<day:day>/review/", reviews.daily_hand, name="daily-review"),
    path("learn/", learning.lessons, name="learn"),
    path("puzzles/", learning.puzzles, name="puzzles"),
    path("rivals/", ladder.rivals, name="rivals"),
    path("stats/", learning.stats, name="stats"),
    path("new/", new_match.new_match, name="new"),
    path("scores/", pages.scores, name="scores"),
    path("record.json", pages.record, name="record"),
    path("fair/", pages.fair, name="fair"),
    path("rules/", pages.rules, name="rules"),
    path("resume/", errors.resume, name="resume"),
    path("healthz", pages.healthz, name="healthz"),
]
