from django.urls import include, path

urlpatterns = [path("", include("game.urls"))]
handler404 = "game.web.errors.not_found"
