from django.db import models

from lobby import ids


class Player(models.Model):
    """Someone who has acted on the site. Names need not be unique; the id tells players apart."""

    id = models.CharField(primary_key=True, max_length=ids.LENGTH, default=ids.new_id, editable=False)
    name = models.CharField(max_length=64)
    stands_in = models.BooleanField(
        default=True, help_text="Takes the place of a computer partner when their own seat has nothing to do."
    )
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
