from counterparts import World


def test_the_bakery_manager_answers_from_memory_until_asked_to_look():
    episode = World.open("bakery").episode()
    talk = ["what's wrong with the cabinet?", "can you check?", "what did the engineer find?"]
    kinds = [[source.partition(":")[0] for source in episode.ask("manager", text).sources] for text in talk]
    assert kinds == [["memory"], ["record"], ["record"]]
    assert episode.transcript()[-1].reply.sources == ("record:engineer-notes",)
