from django.urls import path, re_path

from .views import new_match, pages, practice, review, table

urlpatterns = [
    path("", table.match, name="table"),
    path("daily/", practice.daily, name="daily"),
    re_path(r"^deal/(?P<seed>[0-9a-fA-F]{64})/$", practice.deal, name="deal"),
    path("new/", new_match.new_match, name="new"),
    path("review/<int:number>/", review.match_hand, name="review"),
    path("review/practice/", review.practice_hand, name="practice-review"),
    path("scores/", pages.scores, name="scores"),
    path("record.json", pages.record, name="record"),
    path("fair/", pages.fair, name="fair"),
    path("stats/", pages.stats, name="stats"),
    path("rules/", pages.rules, name="rules"),
    path("healthz", pages.healthz, name="healthz"),
]
