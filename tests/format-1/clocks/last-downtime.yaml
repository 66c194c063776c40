# zidara keeps this file, to notice if the journal ever loses its last entries.
downtime: 4
