(* With each operation rounded as IEEE 754 prescribes, the step of ScalarStep.v is one of RoundedStep.v. *)
From Coq Require Import FunctionalExtensionality.
From Tailbound Require Export RoundedStep RoundedNorm Formats.

Definition ieee (p : precision) : arithmetic R :=
  {| zero := 0; one := 1; negate := Ropp; magnitude := Rabs; at_most x y := if Rle_dec x y then true else false;
     plus x y := to_double (x + y); product x y := to_double (x * y); quotient x y := to_double (x / y); root x := to_double (sqrt x);
     narrow := store p; entry_plus x y := store p (x + y); entry_minus x y := store p (x - y); entry_product x y := store p (x * y);
     least_factor := least_normal p; least_sum := 2 ^ 32 * least_normal p;
     largest := match p with Floats => 2 ^ 128 - 2 ^ 104 | Doubles => 2 ^ 1024 - 2 ^ 971 end |}.

Fixpoint entries {n} : tuple n -> list R :=
  match n with O => fun _ => [] | S k => fun x => x Fin.F1 :: entries (fun i => x (Fin.FS i)) end.

Lemma entries_length {n} (x : tuple n) : length (entries x) = n.
Proof. induction n; simpl; auto. Qed.

Lemma entries_zip {n} f (x y : tuple n) : zip f (entries x) (entries y) = entries (fun i => f (x i) (y i)).
Proof. unfold zip. induction n; simpl; [|rewrite IHn]; easy. Qed.

Lemma entries_same {n} (x y : tuple n) : entries x = entries y -> forall i, y i = x i.
Proof. intros E i. induction i as [|n i IH]; injection E; [easy|]. intros Rest _. exact (IH _ _ Rest). Qed.

Lemma entries_norm n (x : euclidean n) : sqrt (exact_squares (entries x)) = ‖x‖.
Proof.
  rewrite <- (sqrt_pow2 (‖x‖)), inner_self by sign. f_equal. cbn [inner euclidean]. unfold dot, exact_squares.
  induction n; cbn [entries fold_right fsum]; [|rewrite IHn]; ring.
Qed.

Lemma pieces_fit {X} k (l : list X) : (0 < k)%nat -> concat (pieces k l) = l /\ (length (pieces k l) * k < length l + k)%nat /\
  forall piece, In piece (pieces k l) -> (length piece <= k /\ length piece <= length l)%nat.
Proof.
  intros Hk. unfold pieces. generalize (le_n (length l)). generalize (length l) at 2 3 4 6. intros fuel. revert l.
  induction fuel as [|fuel IH]; intros [|x l] Fuel; try easy. cbn [cut]. set (xs := x :: l) in *. assert (0 < length xs)%nat by (simpl; lia).
  destruct (IH (skipn k xs)) as (All & Few & Short); rewrite skipn_length in *; [lia|]. cbn [concat length In]. split; [|split].
  - now rewrite All, firstn_skipn.
  - destruct (length (cut _ _ _)); simpl Nat.mul in *; lia.
  - intros piece [<-|?%Short]; [rewrite firstn_length|]; lia.
Qed.

Section Kernel.
Variable p : precision.

Let adds k xs s := adds_squares (/ 2 ^ 53) (/ 2 ^ 1022) k xs s /\ to_double s = s.

Lemma running_adds {X} (terms : X -> list R) f j k xs : 0 <= j -> j + INR (length xs) <= k ->
  (forall x, In x xs -> adds j (terms x) (f x)) -> adds k (concat (map terms xs)) (running (ieee p) f xs).
Proof.
  intros Hj. revert k. induction xs as [|x xs IH] using rev_ind; intros k Deep Each.
  { split; [apply no_square; simpl in Deep; lra|exact double_zero]. }
  rewrite app_length, plus_INR in Deep. simpl INR in Deep. pose proof (pos_INR (length xs)).
  destruct (IH (k - 1)) as [Old Stored]; [lra|auto with datatypes|]. destruct (Each x) as [New Stored']; [auto with datatypes|].
  unfold running. rewrite fold_left_app, map_app, concat_app. cbn [map concat fold_left]. rewrite app_nil_r. split; [|apply double_twice].
  eapply two_sums; [exact Old|apply (adds_deeper _ _ _ _ _ _ New); lra|lra|easy|now apply double_sum].
Qed.

Lemma sum_squares_adds xs : let n := INR (length xs) in adds (Rmin n 4096 + n / 65536 + 18) xs (sum_squares (ieee p) xs).
Proof.
  intros n. assert (0 <= Rmin n 4096) by (apply Rmin_glb; unfold n; sign).
  unfold sum_squares. assert (Block : INR 4096 = 4096) by now rewrite INR_IZR_INZ. revert Block. generalize 4096%nat. intros b Block.
  assert (Chunk : INR 16 = 16) by now rewrite INR_IZR_INZ. revert Chunk. generalize 16%nat. intros c Chunk.
  destruct (pieces_fit b xs) as (All & Few & Short); [apply INR_lt; simpl; lra|]. set (blocks := pieces b xs) in *.
  destruct (pieces_fit c blocks) as (All' & Few' & Short'); [apply INR_lt; simpl; lra|]. set (chunks := pieces c blocks) in *. clearbody chunks blocks.
  replace xs with (concat (map (@concat R) chunks))
    by (rewrite <- All, <- All'; clear; induction chunks; simpl; [|rewrite concat_app]; congruence).
  apply (running_adds _ _ (Rmin n 4096 + 16)); [lra|..].
  { apply lt_INR in Few, Few'. rewrite mult_INR, plus_INR in Few, Few'. rewrite Block in Few. rewrite Chunk in Few'. fold n in Few. lra. }
  intros chunk Among. rewrite <- (map_id chunk) at 1. apply (running_adds _ _ (Rmin n 4096)); [easy|..].
  { destruct (Short' _ Among) as [Size%le_INR _]. lra. }
  intros block Within. replace block with (concat (map (fun x => [x]) block)) at 1 by (clear; induction block; simpl; congruence).
  apply (running_adds _ _ 0); [lra|..].
  { destruct (Short block) as [Size%le_INR Size'%le_INR]; [rewrite <- All'; apply in_concat; eauto|]. apply Rmin_glb; unfold n; lra. }
  intros x _. split; [|apply double_twice]. apply one_square; [lra|]. cbn [product ieee]. replace (x * x) with (x ^ 2) by ring.
  rewrite <- (Rabs_pos_eq (x ^ 2)) at 3 by sign. apply double_rounds.
Qed.

Lemma in_range_least least x : in_range (ieee p) least x = true -> least <= Rabs x.
Proof. unfold in_range. cbn [at_most magnitude ieee]. now destruct (Rle_dec least _). Qed.

Lemma vanishes_zero x : vanishes (ieee p) x = true <-> x = 0.
Proof. unfold vanishes. cbn [at_most magnitude zero ieee]. destruct (Rle_dec _ _) as [Small|Large]; rewrite abs_le in *; split; (easy || lra). Qed.

Variables (n : nat) (r : R).
Hypotheses (Hn : INR n <= 2 ^ 31) (Hr : norm_roundoff (INR n) (/ 2 ^ 53) <= r <= 0.01).

Lemma norm_roundoff_nonneg : 0 <= r.
Proof. pose proof (pos_INR n). assert (0 <= Rmin (INR n) 4096) by (apply Rmin_glb; lra). unfold norm_roundoff in Hr. lra. Qed.

Theorem scalar_norm_error (x : euclidean n) size : scalar_norm (ieee p) (entries x) = Some size -> near r size (‖x‖).
Proof.
  rewrite <- entries_norm. unfold scalar_norm. destruct (forallb _ _) eqn:Zeros; [|destruct (in_range _ _ _) eqn:Trusted; [|easy]]; intros [= <-].
  { replace (exact_squares _) with 0; [rewrite sqrt_0; apply near_pos; lra|]. induction (entries x) as [|y ys IH]; [easy|].
    apply andb_prop in Zeros as [->%vanishes_zero Rest%IH]. unfold exact_squares in *. cbn [fold_right]. lra. }
  apply in_range_least in Trusted. cbn [least_sum ieee] in Trusted. destruct (sum_squares_adds (entries x)) as [Sum _].
  set (s := sum_squares _ _) in *. clearbody s. rewrite entries_length in Sum. pose proof (Rmin_r (INR n) 4096).
  pose proof double_rounds as Rounds. destruct (format_sizes p) as [_ [Coarser _]].
  assert (Tiny : 0 < / 2 ^ 1022 <= 1) by (destruct (format_sizes p); split; [apply Rinv_0_lt_compat, pow_lt|]; lra).
  set (N := / 2 ^ 1022) in *. clearbody N. pose proof Hn as Count. times N Count.
  assert (Large : 2 ^ 32 * N <= s).
  { pose proof (squares_error (/ 2 ^ 53) N ltac:(lra) ltac:(lra) _ _ _ Sum ltac:(lra)) as Off. rewrite entries_length in Off.
    pose proof (exact_squares_nonneg (entries x)). apply abs_le, proj1 in Off. set (e := 1.01 * _ * _) in Off.
    assert (Small : e <= 0.01) by (unfold e; lra). times (exact_squares (entries x) + INR n * N) Small. revert Trusted. split_Rabs; lra. }
  eapply Rle_trans; [apply (computed_norm (/ 2 ^ 53) N ltac:(lra) ltac:(lra) _ _ _ _ Sum); [lra|rewrite entries_length; lra|]|].
  - specialize (Rounds (sqrt s)). rewrite Rmax_left in Rounds; [exact Rounds|]. rewrite Rabs_pos_eq by sign.
    apply le_of_sq; [sign|]. rewrite sqrt_sq by lra. nra.
  - apply Rmult_le_compat_r; [sign|]. unfold norm_roundoff in Hr. lra.
Qed.

(* The scalar kernel takes this step of Algorithm 1 without a slow path. *)
Definition kernel_step alpha eta tau : @step_rule (self_dual (euclidean n)) := fun w m g w' m' =>
  exists x, scalar_step (ieee p) alpha eta tau 0 (entries w) (entries m) (entries g) = Some (entries w', entries m', x).

Theorem kernel_step_rounded alpha eta tau w m g w' m' : kernel_step alpha eta tau w m g w' m' ->
  rounded_step n (store p) to_double (least_normal p) r alpha eta tau w m g w' m'.
Proof.
  cbn [self_dual primal dual] in *. intros [x Step]. unfold scalar_step in Step. destruct (scalar_norm _ (entries g)) as [size|] eqn:Size; [|easy]. cbv zeta in Step.
  destruct (in_range _ _ (product _ _ _ _)) eqn:Normal; [cbn [negb] in Step|easy]. set (mixed := mix _ _ _ _ _) in Step.
  destruct (scalar_norm _ mixed) as [size'|] eqn:Size'; [|easy].
  assert (Mix : mixed = entries m') by (destruct (vanishes _ size'); [|destruct (_ && _)]; congruence).
  rewrite Mix in Size', Step. apply scalar_norm_error in Size, Size'. apply in_range_least in Normal.
  unfold mixed, mix in Mix. rewrite entries_zip in Mix. pose proof (entries_same _ _ Mix) as Entry.
  exists size, size'. repeat split; auto.
  1,2: revert Normal Entry; cbn [ieee at_most]; now destruct (Rle_dec size tau).
  pose proof (norm_nonneg m'). apply near_pos in Size'; [|easy]. destruct (vanishes _ size') eqn:Zero; [left|right].
  - apply vanishes_zero in Zero. split; [apply norm_definite; nra|]. extensionality i. apply entries_same. congruence.
  - destruct (in_range _ _ _) eqn:Factor in Step; [|easy]. destruct (_ && _); [|easy]. split; [|split; [exact (in_range_least _ _ Factor)|]].
    + intros ->. rewrite norm_origin in Size'. rewrite (proj2 (vanishes_zero size')) in Zero; [easy|lra].
    + injection Step as Move _. unfold move in Move. rewrite entries_zip in Move. exact (entries_same _ _ Move).
Qed.

Let u := unit_roundoff p.
Let N := least_normal p.

Lemma format_range : 0 < N <= u /\ u <= 0.001.
Proof. destruct (format_sizes p) as [[_ ?] [Least ?]]. repeat split; auto. eapply Rlt_le_trans; [|exact Least]. apply Rinv_0_lt_compat, pow_lt, Rlt_0_2. Qed.

Theorem kernel_step_errors alpha eta tau (w m g w' m' : euclidean n) : N <= alpha <= 1 -> 0 < eta -> 0 < tau -> kernel_step alpha eta tau w m g w' m' ->
  @inexact_step (self_dual (euclidean n)) alpha eta tau (3 * u * ‖m‖ + (2 * r + 6 * u) * alpha * tau + 5 * u * N * sqrt (INR n))
    (u * ‖w‖ + (2 * r + 5 * u) * eta + 3 * u * N * sqrt (INR n)) w m g w' m'.
Proof.
  intros Ha He Ht Step%kernel_step_rounded. pose proof format_range. pose proof norm_roundoff_nonneg. destruct (formats_round p).
  apply (rounded_step_errors n (store p) to_double); auto; fold u N; lra.
Qed.

Theorem kernel_step_lost alpha eta tau (w m g w' m' : euclidean n) i : 0 < eta -> kernel_step alpha eta tau w m g w' m' ->
  let reach := longest_move u N r eta in store p (w i - reach) = w i -> store p (w i + reach) = w i -> w' i = w i.
Proof.
  intros He Step%kernel_step_rounded. pose proof format_range. pose proof norm_roundoff_nonneg. destruct (formats_round p).
  eapply (rounded_step_lost n (store p) to_double); try exact Step; try apply store_monotone; auto; fold u N; lra.
Qed.

Theorem theorem_2_scalar {Z} (P : tree Z) F grad oracle (w m : list Z -> euclidean n) G q L rho gap delta alpha eta T K :
  @setting (self_dual (euclidean n)) Z P F grad oracle (w []) G q L rho gap 1 T delta Nsgd ->
  K = k_sharp (INR T) delta q alpha 1 \/ K = k_log_free (INR T) delta q alpha 1 ->
  3 * u < alpha <= 1 -> 0 < eta -> u * INR T < 1 -> iterate_roundoff (INR n) u N r (INR T) eta (‖w []‖) < eta ->
  likely P T delta (fun h => obeys (kernel_step alpha eta (clip_level G alpha q)) oracle w m h ->
    sum (fun t => ‖grad (w (past (t - 1) h))‖) T / INR T <= theorem2_rounded_bound (INR T) q alpha eta G L gap K (INR n) u N r (‖w []‖)).
Proof.
  intros HS HK Ha He Brief Moves. destruct format_range. pose proof norm_roundoff_nonneg. destruct (formats_round p).
  eapply likely_imp; [apply (theorem_2_rounded n P F grad oracle w m G q L rho gap delta alpha eta T (store p) to_double u N r K); auto; lra|].
  intros h _ Bound Run. exact (Bound (obeys_weaker _ _ _ _ _ _ (kernel_step_rounded _ _ _) Run)).
Qed.
End Kernel.
