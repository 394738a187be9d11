"""What lasts: the SQL schema, its migrations, and the queries."""
