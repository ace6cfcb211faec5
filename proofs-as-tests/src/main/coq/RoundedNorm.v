(* The error of a computed Euclidean norm, whatever the order of its sum. *)
From Coq Require Export List Permutation.
From Tailbound Require Export Roundoff.
Import ListNotations.

Definition exact_squares (xs : list R) : R := fold_right (fun x s => x ^ 2 + s) 0 xs.

Lemma exact_squares_app xs ys : exact_squares (xs ++ ys) = exact_squares xs + exact_squares ys.
Proof. unfold exact_squares. induction xs; cbn [app fold_right]; lra. Qed.

Lemma exact_squares_nonneg xs : 0 <= exact_squares xs.
Proof. unfold exact_squares. induction xs; cbn [fold_right]; sign. Qed.

Lemma near_sqrt d s' s : 0 <= d <= 0.01 -> 0 <= s -> near d s' s -> near (0.51 * d) (sqrt s') (sqrt s).
Proof.
  intros Hd Hs Near. rewrite near_pos in * by sign. assert (0 <= s') by nra.
  assert ((1 - 0.51 * d) ^ 2 <= 1 - d /\ 1 + d <= (1 + 0.51 * d) ^ 2) as [] by nra.
  split; apply le_of_sq; try sign; rewrite Rpow_mult_distr, !sqrt_sq by easy; nra.
Qed.

Section Sums.
Variables u N : R.

(* [adds_squares k xs s]: s may result from adding the squares of xs, if no term goes through more than k additions. *)
Inductive adds_squares : R -> list R -> R -> Prop :=
| no_square k : 0 <= k -> adds_squares k [] 0
| one_square k x s : 0 <= k -> Rabs (s - x ^ 2) <= u * Rmax (x ^ 2) N -> adds_squares k [x] s
| two_sums j k xs ys zs a b s : adds_squares j xs a -> adds_squares j ys b -> j + 1 <= k -> Permutation (xs ++ ys) zs ->
    near u s (a + b) -> adds_squares k zs s.

Lemma depth_nonneg k xs s : adds_squares k xs s -> 0 <= k.
Proof. induction 1; lra. Qed.

Lemma adds_deeper j k xs s : adds_squares j xs s -> j <= k -> adds_squares k xs s.
Proof. intros [| |i ? ys zs ? a b] ?; [apply no_square|apply one_square|apply (two_sums i _ ys zs _ a b)]; (easy || lra). Qed.

Hypotheses (Hu : 0 <= u) (HN : 0 < N).

Lemma squares_error k xs s : adds_squares k xs s -> (k + 1) * u <= 0.005 ->
  Rabs (s - exact_squares xs) <= 1.01 * (k + 1) * u * (exact_squares xs + INR (length xs) * N).
Proof.
  induction 1 as [k Hk|k x s Hk Off|j k xs ys zs a b s Ha IHa Hb IHb Hk Order Near]; intros Small.
  - simpl. apply abs_le. lra.
  - cbn [exact_squares fold_right length INR]. rewrite Rplus_0_r. pose proof (pow2_ge_0 x).
    assert (Size : Rmax (x ^ 2) N <= 1.01 * (k + 1) * (x ^ 2 + N)) by (apply Rmax_lub; nra). times u Size. lra.
  - rewrite <- (Permutation_length Order), app_length, plus_INR.
    replace (exact_squares zs) with (exact_squares (xs ++ ys)) by (clear - Order; unfold exact_squares; induction Order; cbn [fold_right]; lra).
    rewrite exact_squares_app. assert (Shallow : (j + 1) * u <= 0.005) by nra. specialize (IHa Shallow). specialize (IHb Shallow).
    pose proof (exact_squares_nonneg xs). pose proof (exact_squares_nonneg ys). set (Q := _ + (_ + _) * N).
    assert (0 <= (INR (length xs) + INR (length ys)) * N) by sign. assert (0 <= Q) by (unfold Q; lra).
    rewrite abs_le in *. times Q Shallow. assert (Size : Rabs (a + b) <= 1.01 * Q) by (apply abs_le; unfold Q in *; lra).
    times u Size. times (u * Q) Hk. apply (Rle_trans _ _ _ Near), abs_le in Size. unfold Q in *. lra.
Qed.

(* A sum of at least 2 N a term has lost no digit to underflow. *)
Theorem computed_norm k xs s size : adds_squares k xs s -> (k + 2) * u <= 0.005 -> 2 * INR (length xs) * N <= s ->
  near u size (sqrt s) -> near ((k + 2) * u) size (sqrt (exact_squares xs)).
Proof.
  intros Sum Small Trusted Root. pose proof (depth_nonneg _ _ _ Sum). pose proof (squares_error _ _ _ Sum ltac:(lra)) as Error.
  pose proof (exact_squares_nonneg xs). set (S := exact_squares xs) in *. rewrite Rmult_assoc in Trusted.
  assert (0 <= INR (length xs) * N) by sign. set (tiny := _ * N) in *. assert (0 <= k * u) by sign.
  apply abs_le in Error. assert (Tiny : tiny <= 0.51 * S) by nra. times ((k + 1) * u) Tiny. assert (0 <= (k + 1) * u * S) by sign.
  apply (near_trans (0.51 * (1.6 * ((k + 1) * u))) u _ _ (sqrt s)); [apply near_sqrt, near_pos; lra|easy|easy|nra].
Qed.
End Sums.
