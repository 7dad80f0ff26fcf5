from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def rules(request: HttpRequest, **route: str) -> HttpResponse:
    return render(request, "base.html")
