from django.urls import include, path

urlpatterns = [path("", include("game.urls"))]
handler404 = "game.views.errors.not_found"
