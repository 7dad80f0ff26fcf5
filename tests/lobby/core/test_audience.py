from lobby.core.audience import Audience


def test_news_is_sent_until_an_answer_could_have_come():
    assert not Audience().keeps_back("first")


def test_a_newcomer_is_sent_the_last_news_that_was_kept_back_and_all_that_follows():
    audience = Audience()
    audience.heard_itself()
    assert [audience.keeps_back(news) for news in ("first", "second")] == [True, True]
    assert [audience.heard_another(), audience.heard_another()] == ["second", None]
    audience.heard_itself()
    assert not audience.keeps_back("third")
