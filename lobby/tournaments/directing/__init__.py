"""What organisers do on the day: arranging the field, minding the tables, and ruling on boards."""
