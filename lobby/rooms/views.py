from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def home(request: HttpRequest, **route: str) -> HttpResponse:
    return render(request, "base.html")


def room(request: HttpRequest, **route: str) -> HttpResponse:
    return render(request, "base.html")


def new_table(request: HttpRequest, **route: str) -> HttpResponse:
    return render(request, "base.html")
