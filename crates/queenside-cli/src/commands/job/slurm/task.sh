shard=${SLURM_ARRAY_TASK_ID:?submit this script with sbatch}
recorded() { cat "$job/records/$shard-of-$shards-"* 2> /dev/null | wc -c; }
before=$(recorded)

# In the background, because a shell takes signals only while it waits.
"$queens" count --job "$job" --shard "$shard/$shards" --backend "$backend" \
    --threads "${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}" &
count=$!

# USR1 warns of the time limit. TERM is a cancellation, or a requeueing that Slurm sees to.
stop() { kill -TERM "$count" 2> /dev/null; }
out_of_time=false
trap 'out_of_time=true; stop' USR1
trap stop TERM
wait "$count"
status=$?
while [ "$status" -gt 128 ] && kill -0 "$count" 2> /dev/null; do
    wait "$count"
    status=$?
done

if $out_of_time && [ "$status" -ne 0 ]; then
    if [ "$(recorded)" -gt "$before" ]; then
        scontrol requeue "${SLURM_ARRAY_JOB_ID}_$shard"
    else
        echo "error: the time limit is too short to finish any work, so the task ends here" >&2
    fi
fi
exit "$status"
