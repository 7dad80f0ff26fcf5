from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def match_list(request: HttpRequest, **route: str) -> HttpResponse:
    return render(request, "base.html")


def match(request: HttpRequest, **route: str) -> HttpResponse:
    return render(request, "base.html")


def deal(request: HttpRequest, **route: str) -> HttpResponse:
    return render(request, "base.html")
